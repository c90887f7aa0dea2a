#include "base/json.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "platform/unicode.h"

void json_put_name(struct buffer *json, const char *name)
{
    const int last = json->size ? json->bytes[json->size - 1] : '\n';
    if (last != '\n' && last != '[' && last != '{')
        buffer_add_char(json, ',');
    if (name) {
        buffer_add_char(json, '"');
        buffer_add_text(json, name);
        buffer_add(json, "\":", 2);
    }
}

void json_open(struct buffer *json, const char *name, char bracket)
{
    json_put_name(json, name);
    buffer_add_char(json, bracket);
}

void json_put_spelled(struct buffer *json, const char *name, const char *value)
{
    json_put_name(json, name);
    buffer_add_text(json, value);
}

void json_put_integer(struct buffer *json, const char *name, int64_t number)
{
    json_put_name(json, name);
    if (number < 0)
        buffer_add_char(json, '-');
    buffer_add_number(json, number < 0 ? -(uint64_t)number : (uint64_t)number);
}

void json_put_real(struct buffer *json, const char *name, double number)
{
    char text[32];
    snprintf(text, sizeof text, "%.9g", number);
    json_put_name(json, name);
    /* A caller's locale may have another sign for the point. */
    const size_t whole = strspn(text, "-0123456789"), point = strcspn(text + whole, "0123456789e");
    const char *fraction = text + whole + point, *exponent = strchr(fraction, 'e');
    buffer_printf(json, "%.*s%s%.*s", (int)whole, text,
                  point      ? "."
                  : exponent ? ""
                             : ".0",
                  (int)strcspn(fraction, "e"), fraction);
    if (exponent)
        buffer_printf(json, "e%ld", strtol(exponent + 1, NULL, 10));
}

void json_put_boolean(struct buffer *json, const char *name, bool truth)
{
    json_put_spelled(json, name, truth ? "true" : "false");
}

static void add_character(struct buffer *json, int32_t code)
{
    static const char special[] = "\"\\\b\f\n\r\t", letters[] = "\"\\bfnrt";
    const char *found = code && code < 0x80 ? strchr(special, code) : NULL;
    if (found)
        buffer_printf(json, "\\%c", letters[found - special]);
    else if (code < 0x10000)
        buffer_printf(json, "\\u%04X", code);
    else
        buffer_printf(json, "\\u%04X\\u%04X", 0xD7C0 + (code >> 10), 0xDC00 + (code & 0x3FF));
}

void json_put_text(struct buffer *json, const char *name, const char *text)
{
    if (text)
        json_put_utf8(json, name, (const uint8_t *)text, strlen(text));
}

void json_put_utf8(struct buffer *json, const char *name, const uint8_t *bytes, size_t size)
{
    json_open(json, name, '"');
    for (const char *text = (const char *)bytes, *end = text + size; text < end;) {
        int32_t code = (uint8_t)*text;
        if (code >= ' ' && code < 0x80 && code != '"' && code != '\\') {
            buffer_add_char(json, *text++);
            continue;
        }
        const size_t used = utf8_decode(&code, text, (size_t)(end - text));
        add_character(json, used ? code : 0xFFFD);
        text += MAX(used, 1);
    }
    json_close(json, '"');
}

void json_put_buffer(struct buffer *json, const char *name, struct buffer *text)
{
    json_put_text(json, name, buffer_string(text));
    json->failed |= text->failed;
    buffer_free(text);
}

void json_put_hex(struct buffer *json, const char *name, const uint8_t *bytes, size_t size)
{
    json_open(json, name, '"');
    buffer_add_hex(json, bytes, size);
    json_close(json, '"');
}

void json_put_bytes(struct buffer *json, const char *name, const uint8_t *items, int count)
{
    json_open(json, name, '[');
    for (int i = 0; i < count; i++)
        json_put_integer(json, NULL, items[i]);
    json_close(json, ']');
}

void json_put_shorts(struct buffer *json, const char *name, const uint16_t *items, int count)
{
    json_open(json, name, '[');
    for (int i = 0; i < count; i++)
        json_put_integer(json, NULL, items[i]);
    json_close(json, ']');
}

void json_put_ints(struct buffer *json, const char *name, const int *items, int count)
{
    json_open(json, name, '[');
    for (int i = 0; i < count; i++)
        json_put_integer(json, NULL, items[i]);
    json_close(json, ']');
}

void json_put_set(struct buffer *json, const char *name, uint64_t set)
{
    json_open(json, name, '[');
    while (set)
        json_put_integer(json, NULL, take_lowest(&set) + 1);
    json_close(json, ']');
}
