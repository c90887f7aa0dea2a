/* The fields of a CSV record, by RFC 4180. A record ends with a NUL or a line feed. */
#ifndef BASE_TEXT_CSV_H
#define BASE_TEXT_CSV_H

#include "base/buffer.h"

struct field {
    const char *text; /* without the quotes around it; any within are still doubled */
    size_t size;
    bool quoted;
    bool open; /* it starts with a quote that the record does not close */
};

/* Takes the next, or returns false after the last. The separator ' ' is any run of blanks. */
bool next_field(struct field *field, const char **record, char separator);

/* Makes `text` the field as it is meant, and returns that as a string. */
const char *field_text(struct buffer *text, struct field field);

int count_fields(const char *record, char separator);

/* What parts the record into at least so many fields, or 0. */
char find_separator(const char *record, int fewest);

#endif
