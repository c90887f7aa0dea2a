/* The numbers that a key and a recipe stand for (docs/format.md, section 3). */
#ifndef SEED_STREAM_H
#define SEED_STREAM_H

#include "platform/crypto.h"
#include "seed/recipe.h"

/* Wipe it after use. */
struct stream {
    uint8_t seed[KEY_SIZE];
    uint64_t words_taken;
    uint8_t ahead[8 * CHACHA_BLOCK_SIZE]; /* libsodium's widest kernel does 8 blocks at once */
};

void stream_start(struct stream *stream, const uint8_t key[KEY_SIZE], const struct recipe *recipe);

/* The same for any line, which need not be a puzzle's recipe. */
void stream_start_line(struct stream *stream, const uint8_t key[KEY_SIZE], const char *line);

uint32_t stream_word(struct stream *stream);

/* A uniform number below `bound`, which is at least 1. */
uint32_t stream_below(struct stream *stream, uint32_t bound);

/* A uniform order of 0..count-1. */
void stream_shuffled(struct stream *stream, uint16_t *items, int count);

#endif
