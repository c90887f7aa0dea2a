/* Some puzzles on their way through a batch: from the reader to a worker, and on to the output. */
#ifndef CLI_PARCEL_H
#define CLI_PARCEL_H

#include <stdalign.h>

#include "cli/batch/output_writer.h"
#include "platform/pipeline.h"
#include "sudoku/formats/parser.h"

/* Where all parcels end up. Only the oldest may touch it. */
struct outlet {
    struct press press;
    struct pipeline *pipeline;
    uint64_t answered;
    uint64_t earned; /* a set of exit statuses */
};

struct parcel {
    alignas(64) struct outlet *outlet; /* no two parcels share a cache line, nor their threads */
    size_t slot;
    struct buffer tasks; /* each followed by what its entry points to */
    int weight;
    uint64_t expected; /* puzzles in the whole batch, as it looked then; or 0 */

    struct buffer out, notes; /* each note ends in a NUL */
    uint64_t answered, earned;
};

/* Drops the tasks of one that has been delivered. */
void parcel_reuse(struct parcel *parcel);

/* Writes what it has so far. It must be the oldest. */
void parcel_deliver(struct parcel *parcel);

/* Waits for its turn and delivers, if its output has grown large. Returns the seconds spent. */
double parcel_make_room(struct parcel *parcel);

/* Delivers if it is its turn, so that a slow puzzle holds back neither answers nor the bar. */
void parcel_show_progress(struct parcel *parcel);

void parcel_free(struct parcel *parcel);

#endif
