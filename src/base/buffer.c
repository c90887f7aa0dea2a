#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/crypto.h"
#include "platform/encoding.h"

/* Not realloc, which could leave a copy of a secret behind. */
static bool grow(struct buffer *buffer, size_t extra)
{
    if (extra > SIZE_MAX / 4 - buffer->size)
        return false;
    const size_t capacity = 2 * (buffer->size + extra) + 64;
    uint8_t *bytes = malloc(capacity);
    if (!bytes)
        return false;
    if (buffer->bytes)
        memcpy(bytes, buffer->bytes, buffer->size);
    wipe_and_free(buffer->bytes, buffer->capacity);
    buffer->bytes = bytes;
    buffer->capacity = capacity;
    return true;
}

void *buffer_extend(struct buffer *buffer, size_t size)
{
    if (buffer->failed || (size >= buffer->capacity - buffer->size && !grow(buffer, size))) {
        buffer->failed = true;
        return NULL;
    }
    buffer->size += size;
    return buffer->bytes + buffer->size - size;
}

void buffer_add(struct buffer *buffer, const void *bytes, size_t size)
{
    void *room = buffer_extend(buffer, size);
    if (room && size)
        memcpy(room, bytes, size);
}

void buffer_add_text(struct buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

void buffer_add_template(struct buffer *buffer, const char *text, const char *detail)
{
    for (const char *gap; (gap = strstr(text, "{}")); text = gap + 2) {
        buffer_add(buffer, text, (size_t)(gap - text));
        buffer_add_text(buffer, detail);
    }
    buffer_add_text(buffer, text);
}

char *spell_decimal(char *text, uint64_t number)
{
    char *end = text + 1;
    for (uint64_t rest = number; rest >= 10; rest /= 10)
        end++;
    *end = '\0';
    for (char *digit = end; digit > text; number /= 10)
        *--digit = (char)('0' + number % 10);
    return end;
}

void buffer_add_number(struct buffer *buffer, uint64_t number)
{
    char digits[sizeof "18446744073709551615"];
    spell_decimal(digits, number);
    for (const char *digit = digits; *digit; digit++)
        buffer_add_char(buffer, *digit);
}

void buffer_add_hex(struct buffer *buffer, const uint8_t *bytes, size_t size)
{
    char *room = buffer_extend(buffer, 2 * size);
    if (room)
        hex_encode(room, bytes, size);
}

void buffer_printf(struct buffer *buffer, const char *format, ...)
{
    char *end = buffer_extend(buffer, 0);
    if (!end)
        return;
    const size_t spare = buffer->capacity - buffer->size;
    va_list arguments;
    va_start(arguments, format);
    const size_t size = (size_t)vsnprintf(end, spare, format, arguments);
    va_end(arguments);

    char *room = buffer_extend(buffer, size);
    if (!room || size < spare)
        return;
    va_start(arguments, format);
    vsnprintf(room, size + 1, format, arguments);
    va_end(arguments);
}

const char *buffer_string(struct buffer *buffer)
{
    char *end = buffer_extend(buffer, 0);
    if (!end)
        return "";
    *end = '\0';
    return (const char *)buffer->bytes;
}

void buffer_free(struct buffer *buffer)
{
    wipe_and_free(buffer->bytes, buffer->capacity);
    *buffer = (struct buffer){0};
}

static bool write_to_buffer(void *user, const uint8_t *bytes, size_t size)
{
    struct buffer *buffer = user;
    buffer_add(buffer, bytes, size);
    return !buffer->failed;
}

passdoku_writer buffer_writer(struct buffer *buffer)
{
    return (passdoku_writer){write_to_buffer, buffer};
}

static ptrdiff_t read_from_span(void *user, uint8_t *bytes, size_t size)
{
    struct span *span = user;
    size = MIN(size, span->size);
    if (size) {
        memcpy(bytes, span->bytes, size);
        span->bytes += size;
        span->size -= size;
    }
    return (ptrdiff_t)size;
}

passdoku_reader span_reader(struct span *span)
{
    return (passdoku_reader){read_from_span, span};
}
