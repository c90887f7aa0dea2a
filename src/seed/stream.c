#include "seed/stream.h"

#include "seed/key.h"

void stream_start_line(struct stream *stream, const uint8_t key[KEY_SIZE], const char *line)
{
    key_seed(stream->seed, key, line);
    stream->words_taken = 0;
}

void stream_start(struct stream *stream, const uint8_t key[KEY_SIZE], const struct recipe *recipe)
{
    char line[RECIPE_LINE_SIZE];
    recipe_spell(line, recipe);
    stream_start_line(stream, key, line);
}

uint32_t stream_word(struct stream *stream)
{
    const uint64_t position = 4 * stream->words_taken++;
    const uint8_t *b = stream->ahead + position % sizeof stream->ahead;
    if (b == stream->ahead)
        crypto_chacha(stream->ahead, sizeof stream->ahead, stream->seed,
                      (uint32_t)(position / CHACHA_BLOCK_SIZE));
    return b[0] | (uint32_t)b[1] << 8 | (uint32_t)b[2] << 16 | (uint32_t)b[3] << 24;
}

uint32_t stream_below(struct stream *stream, uint32_t bound)
{
    /* A word is fair if the whole run of `bound` words that it lies in fits below 2^32. */
    for (;;) {
        const uint32_t word = stream_word(stream), result = word % bound;
        if (word - result <= UINT32_MAX - (bound - 1))
            return result;
    }
}

void stream_shuffled(struct stream *stream, uint16_t *items, int count)
{
    for (int i = 0; i < count; i++)
        items[i] = (uint16_t)i;
    for (int i = count - 1; i > 0; i--) {
        const uint32_t other = stream_below(stream, (uint32_t)i + 1);
        const uint16_t item = items[i];
        items[i] = items[other];
        items[other] = item;
    }
}
