/* Some puzzles on their way through a batch: from the reader to a worker, and on to the output. */
#ifndef CLI_BATCH_WORK_CHUNK_H
#define CLI_BATCH_WORK_CHUNK_H

#include <stdalign.h>

#include "cli/batch/output_writer.h"
#include "platform/pipeline.h"
#include "sudoku/formats/parser.h"

/* Where all parcels end up. Only the oldest may touch it. */
struct outlet {
    struct output_writer output;
    struct pipeline *pipeline;
    uint64_t answered;
    uint64_t earned; /* a set of exit statuses */
};

struct work_chunk {
    alignas(64) struct outlet *outlet; /* no two parcels share a cache line, nor their threads */
    size_t slot;
    passdoku_context *context; /* of the worker that has it */
    struct buffer tasks;       /* each followed by what its entry points to */
    int weight;
    uint64_t expected; /* puzzles in the whole batch, as it looked then; or 0 */

    struct buffer out, notes; /* each note ends in a NUL */
    uint64_t answered, earned;
};

/* Drops the tasks of one that has been delivered. */
void work_chunk_reuse(struct work_chunk *chunk);

/* Writes what it has so far. It must be the oldest. */
void work_chunk_deliver(struct work_chunk *chunk);

/* Waits for its turn and delivers, if its output has grown large. Returns the seconds spent. */
double work_chunk_make_room(struct work_chunk *chunk);

/* Delivers if it is its turn, so that a slow puzzle holds back neither answers nor the bar. */
void work_chunk_show_progress(struct work_chunk *chunk);

void work_chunk_free(struct work_chunk *chunk);

#endif
