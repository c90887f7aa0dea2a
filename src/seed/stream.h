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

/* `line` is a recipe of any kind. */
void stream_start(struct stream *stream, const uint8_t key[KEY_SIZE], const char *line);

/* For stream_word, which is inline so that a constant bound costs no division. */
void stream_refill(struct stream *stream);

static inline uint32_t stream_word(struct stream *stream)
{
    const uint8_t *b = stream->ahead + 4 * stream->words_taken % sizeof stream->ahead;
    if (__builtin_expect(b == stream->ahead, false))
        stream_refill(stream);
    stream->words_taken++;
    return b[0] | (uint32_t)b[1] << 8 | (uint32_t)b[2] << 16 | (uint32_t)b[3] << 24;
}

/* A uniform number below `bound`, which is at least 1. */
static inline uint32_t stream_below(struct stream *stream, uint32_t bound)
{
    /* A word is fair if the whole run of `bound` words that it lies in fits below 2^32. */
    for (;;) {
        const uint32_t word = stream_word(stream), result = word % bound;
        if (__builtin_expect(word - result <= UINT32_MAX - (bound - 1), true))
            return result;
    }
}

/* A uniform order of 0..count-1. */
void stream_shuffled(struct stream *stream, uint16_t *items, int count);

#endif
