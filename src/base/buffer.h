/*
 * Bytes that grow as they are added to; {0} is empty. A failed allocation sets `failed` and drops
 * that addition and all later ones, so a caller checks once, at the end.
 */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include <string.h>

#include "base/macros.h"
#include "passdoku/io.h"

struct buffer {
    uint8_t *bytes;
    size_t size, capacity;
    bool failed;
};

/* Adds `size` bytes for the caller to fill, with room for a NUL after them. NULL on failure. */
void *buffer_extend(struct buffer *buffer, size_t size);

void buffer_add(struct buffer *buffer, const void *bytes, size_t size);
void buffer_add_text(struct buffer *buffer, const char *text);

/* Adds a text with a detail in place of each "{}". */
void buffer_add_template(struct buffer *buffer, const char *text, const char *detail);

void buffer_add_number(struct buffer *buffer, uint64_t number);
void buffer_add_hex(struct buffer *buffer, const uint8_t *bytes, size_t size);
PRINTF_LIKE(2) void buffer_printf(struct buffer *buffer, const char *format, ...);

/* Inline, since a grid is written a character at a time. */
static inline void buffer_add_char(struct buffer *buffer, char c)
{
    if (buffer->size + 1 < buffer->capacity && !buffer->failed)
        buffer->bytes[buffer->size++] = (uint8_t)c;
    else
        buffer_add(buffer, &c, 1);
}

/* Writes a number as stpcpy does a text. printf would cost a good part of a small puzzle. */
char *spell_decimal(char *text, uint64_t number);

/* The bytes as a string, until the next addition. It is empty after a failure. */
const char *buffer_string(struct buffer *buffer);

/* Wipes, frees and empties a buffer. */
void buffer_free(struct buffer *buffer);

/* A writer that adds to the buffer. */
passdoku_writer buffer_writer(struct buffer *buffer);

/* Bytes that someone else owns. */
struct span {
    const uint8_t *bytes;
    size_t size;
};

static inline struct span span_of(const char *text, size_t size)
{
    return (struct span){(const uint8_t *)text, size};
}

static inline struct span span_of_string(const char *text)
{
    return span_of(text, strlen(text));
}

static inline struct span buffer_span(const struct buffer *buffer)
{
    return (struct span){buffer->bytes, buffer->failed ? 0 : buffer->size};
}

/* A reader that uses up the span. */
passdoku_reader span_reader(struct span *span);

#endif
