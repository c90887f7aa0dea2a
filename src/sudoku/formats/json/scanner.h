/* Finds the values in a text of JSON that may be endless or broken, for jansson to parse. */
#ifndef SUDOKU_FORMATS_JSON_SCANNER_H
#define SUDOKU_FORMATS_JSON_SCANNER_H

#include <jansson.h>

#include "base/text/line_reader.h"

/* The bytes of blanks, comments and Markdown fences so far ahead, as may stand around JSON. */
size_t measure_comments(struct line_reader *input, size_t at);

/* Whether this text lies so far ahead, with any blanks before and within it. */
bool has_text(struct line_reader *input, size_t at, const char *text);

/*
 * The bytes of the value so far ahead; over MAX_LINE if it goes on. An object that is never closed
 * may be a line that was cut short, so it ends where a line starts another. Other text that
 * stands `alone`, in no list or object, ends with its line.
 */
size_t measure_value(struct line_reader *input, size_t at, bool alone);

/* As json_loadb of the bytes so far ahead, but it takes huge integers, as strings. */
json_t *parse_value(struct line_reader *input, size_t at, size_t size, json_error_t *error);

/* The name of the member at `*at`, which is moved on to its value; or NULL. To be freed. */
json_t *parse_name(struct line_reader *input, size_t *at);

#endif
