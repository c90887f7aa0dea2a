#include "lab/report/pool.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/crypto.h"

struct piece {
    struct piece *next;
    size_t size;
    max_align_t content[];
};

void pool_must_have_memory(const struct pool *pool, bool enough)
{
    if (!enough) {
        pool->exhausted();
        abort();
    }
}

void *pool_array(struct pool *pool, size_t count, size_t size)
{
    pool_must_have_memory(pool, count < SIZE_MAX / 2 / size);
    struct piece *piece = calloc(1, sizeof *piece + count * size);
    pool_must_have_memory(pool, piece);
    piece->next = pool->pieces;
    piece->size = sizeof *piece + count * size;
    pool->pieces = piece;
    return piece->content;
}

void *pool_grown(struct pool *pool, const void *array, size_t count, size_t new_count, size_t size)
{
    void *grown = pool_array(pool, new_count, size);
    return count ? memcpy(grown, array, count * size) : grown;
}

char *pool_vprintf(struct pool *pool, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    char *text = POOL_NEW(pool, char, size);
    vsnprintf(text, size, format, again);
    va_end(again);
    return text;
}

char *pool_printf(struct pool *pool, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = pool_vprintf(pool, format, arguments);
    va_end(arguments);
    return text;
}

struct span pool_take(struct pool *pool, struct buffer *buffer)
{
    pool_must_have_memory(pool, !buffer->failed);
    const size_t size = buffer->size;
    const uint8_t *bytes = pool_grown(pool, buffer->bytes, size, size, 1);
    buffer_free(buffer);
    return (struct span){bytes, size};
}

void pool_empty(struct pool *pool)
{
    while (pool->pieces) {
        struct piece *piece = pool->pieces;
        pool->pieces = piece->next;
        wipe_and_free(piece, piece->size);
    }
}
