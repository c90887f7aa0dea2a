/*
 * What both kinds of chapter need to collect their puzzles. Workers fill a batch of slots, and the
 * calling thread then takes the puzzles in order, so no result depends on the number of threads.
 */
#ifndef BOOK_CONTENTS_COLLECTOR_H
#define BOOK_CONTENTS_COLLECTOR_H

#include "book/contents/contents.h"
#include "book/selection/selection.h"

struct collector {
    passdoku_context *context;
    const passdoku_book_plan *plan;
    const passdoku_book_plan_options *options;
    puzzle_encoder *encode;
    uint64_t total; /* of the book's puzzles, or 0 if a file will tell */

    struct book_contents *contents;
    size_t capacity; /* of its entries */
    struct fingerprint_set fingerprints;
    const struct chapter *chapter; /* the current one */
};

/* A puzzle on its way into the book. */
struct slot {
    struct pick pick;
    const passdoku_entry *entry; /* if it is from a file */

    bool filled;
    passdoku_status status;
    struct buffer record; /* or the message of a failure */
};

/* Sets a slot's fingerprint and record. It runs on a worker, which has a context of its own. */
typedef passdoku_status slot_filler(passdoku_context *context, struct slot *slot,
                                    const struct collector *collector);

/* How many slots keep all threads busy. */
size_t collector_batch_size(const struct collector *collector);

/*
 * Fills slots on all threads. One that fails keeps its status, and later ones may stay unfilled.
 * This itself fails only if it is cancelled or lacks memory.
 */
passdoku_status collector_fill(const struct collector *collector, struct slot *const *slots,
                               size_t count, slot_filler *fill);

/* Makes a slot's puzzle the last of the book. */
passdoku_status collector_keep(struct collector *collector, const struct slot *slot);

#endif
