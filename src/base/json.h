/*
 * Writes compact JSON, in ASCII, since some readers split lines at U+2028. Each value has a name,
 * which is NULL in a list and at the start of a line.
 */
#ifndef BASE_JSON_H
#define BASE_JSON_H

#include "base/buffer.h"

/* Starts a list with '[' or an object with '{'. */
void json_open(struct buffer *json, const char *name, char bracket);

static inline void json_close(struct buffer *json, char bracket)
{
    buffer_add_char(json, bracket);
}

/* Closes the object that a line holds, and ends the line. */
static inline void json_end_line(struct buffer *json)
{
    buffer_add(json, "}\n", 2);
}

/* Starts a value that the caller spells. */
void json_put_name(struct buffer *json, const char *name);

/* A value that is JSON already, such as "null". */
void json_put_spelled(struct buffer *json, const char *name, const char *value);

void json_put_integer(struct buffer *json, const char *name, int64_t number);

/* With 9 significant digits, and always with a point or an exponent. It must be finite. */
void json_put_real(struct buffer *json, const char *name, double number);

void json_put_boolean(struct buffer *json, const char *name, bool truth);

/* `text` is UTF-8. If it is NULL, the value is left out, with its name. */
void json_put_text(struct buffer *json, const char *name, const char *text);

/* The same of bytes, which may hold NULs. One that is not UTF-8 becomes U+FFFD. */
void json_put_utf8(struct buffer *json, const char *name, const uint8_t *bytes, size_t size);

/* The same of a buffer, which it frees. */
void json_put_buffer(struct buffer *json, const char *name, struct buffer *text);

void json_put_hex(struct buffer *json, const char *name, const uint8_t *bytes, size_t size);

/* These are lists of numbers. That of a set has 1 for bit 0. */
void json_put_bytes(struct buffer *json, const char *name, const uint8_t *items, int count);
void json_put_shorts(struct buffer *json, const char *name, const uint16_t *items, int count);
void json_put_ints(struct buffer *json, const char *name, const int *items, int count);
void json_put_set(struct buffer *json, const char *name, uint64_t set);

#endif
