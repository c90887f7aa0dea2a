/* Makes the puzzles of a series on all cores, and writes them in order. */
#ifndef CLI_PRODUCE_H
#define CLI_PRODUCE_H

#include "cli/press.h"
#include "cli/series.h"
#include "generate/make.h"

struct production {
    struct series series;
    const uint8_t *key;
    /* Adds what stands for a puzzle. It runs on several threads at once. */
    void (*write)(struct buffer *text, const struct making *made, const void *user);
    const void *user;
};

/* Dies at the first puzzle that cannot be made, when those before it are written. */
void produce(struct press *press, const struct production *production, unsigned jobs);

#endif
