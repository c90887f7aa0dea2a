#include "seed/stream.h"

#include "seed/key.h"

void stream_start(struct stream *stream, const uint8_t key[KEY_SIZE], const char *line)
{
    key_seed(stream->seed, key, line);
    stream->words_taken = 0;
}

void stream_refill(struct stream *stream)
{
    crypto_chacha(stream->ahead, sizeof stream->ahead, stream->seed,
                  (uint32_t)(4 * stream->words_taken / CHACHA_BLOCK_SIZE));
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
