/* Makes the puzzles or tours of a series on all cores, and writes them in order. */
#ifndef CLI_BATCH_PRODUCE_H
#define CLI_BATCH_PRODUCE_H

#include "cli/batch/output_writer.h"

struct production {
    const char *unit; /* a plural, for the progress bar */
    uint64_t count;
    size_t batch; /* how many may wait to be written */
    /* Adds one of them, counted from 0, to those before. It runs on several threads at once. */
    passdoku_status (*make)(passdoku_context *context, struct buffer *text, uint64_t index,
                            const void *user);
    uint64_t (*number)(uint64_t index, const void *user); /* to name one that fails */
    const void *user;
};

/* Dies at the first that cannot be made, when those before it are written. */
void produce(struct output_writer *output, const struct production *production, unsigned jobs);

#endif
