/* Finds the values in a text of JSON that may be endless or broken, for jansson to parse. */
#ifndef EXCHANGE_JSON_TEXT_H
#define EXCHANGE_JSON_TEXT_H

#include <jansson.h>

#include "read/feed.h"

struct extent {
    size_t size; /* over MAX_LINE if it goes on */
    int first;   /* character */
    bool closed;
    bool has_line; /* that starts with an object */
    bool nested;   /* it has objects, or lists of lists, so some part may be a whole puzzle */
};

/* The bytes of blanks, comments and Markdown fences so far ahead, as may stand around JSON. */
size_t measure_remarks(struct feed *feed, size_t at);

/* Whether this text lies so far ahead, with any blanks before and within it. */
bool has_text(struct feed *feed, size_t at, const char *text);

/* Of the value so far ahead. If `by_lines`, an object ends where a line starts another, and other
 * text with its line. */
struct extent measure_value(struct feed *feed, size_t at, bool by_lines);

/* As json_loadb, but it takes integers of any size as strings, comments, and commas at an end. */
json_t *parse_value(const char *text, size_t size, json_error_t *error);

/* The name of the member at `*at`, which is moved on to its value; or NULL. To be freed. */
json_t *parse_name(struct feed *feed, size_t *at);

/* The first items of the list or object ahead, with a stand-in for those that cannot be parsed. */
json_t *parse_outline(struct feed *feed);

bool is_stand_in(const json_t *value);

#endif
