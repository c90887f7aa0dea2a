#include "web/reply.h"

#include <string.h>

#include "base/bits.h"

static void put_name(struct buffer *json, const char *name)
{
    if (json->size && !strchr("[{", json->bytes[json->size - 1]))
        buffer_add_char(json, ',');
    if (name)
        buffer_printf(json, "\"%s\":", name);
}

void put_open(struct buffer *json, const char *name, char bracket)
{
    put_name(json, name);
    buffer_add_char(json, bracket);
}

void put_number(struct buffer *json, const char *name, int number)
{
    put_name(json, name);
    if (number < 0)
        buffer_add_char(json, '-');
    buffer_add_number(json, (uint64_t)(number < 0 ? -(int64_t)number : number));
}

void put_truth(struct buffer *json, const char *name, bool truth)
{
    put_name(json, name);
    buffer_add_text(json, truth ? "true" : "false");
}

void put_text(struct buffer *json, const char *name, const char *text)
{
    put_open(json, name, '"');
    for (; *text; text++)
        if ((uint8_t)*text < ' ' || *text == '"' || *text == '\\')
            buffer_printf(json, "\\u%04x", *text);
        else
            buffer_add_char(json, *text);
    put_close(json, '"');
}

void put_words(struct buffer *json, const char *name, struct buffer *text)
{
    put_text(json, name, buffer_string(text));
    json->failed |= text->failed;
    buffer_free(text);
}

void put_hex(struct buffer *json, const char *name, const uint8_t *bytes, size_t size)
{
    put_open(json, name, '"');
    buffer_add_hex(json, bytes, size);
    put_close(json, '"');
}

void put_cells(struct buffer *json, const char *name, const uint8_t *cells, int count)
{
    put_open(json, name, '[');
    for (int i = 0; i < count; i++)
        put_number(json, NULL, cells[i]);
    put_close(json, ']');
}

void put_numbers(struct buffer *json, const uint16_t *items, int count)
{
    for (int i = 0; i < count; i++)
        put_number(json, NULL, items[i]);
}

void put_list(struct buffer *json, const char *name, const uint16_t *items, int count)
{
    put_open(json, name, '[');
    put_numbers(json, items, count);
    put_close(json, ']');
}

void put_set(struct buffer *json, const char *name, uint64_t symbols)
{
    put_open(json, name, '[');
    while (symbols)
        put_number(json, NULL, take_lowest(&symbols) + 1);
    put_close(json, ']');
}
