/* Writes JSON. Each value has a name, which is NULL within a list. */
#ifndef WEB_REPLY_H
#define WEB_REPLY_H

#include "sudoku/grid/layout.h"
#include "web/request.h"

/* Starts a list with '[' or an object with '{'. */
void put_open(struct buffer *json, const char *name, char bracket);

static inline void put_close(struct buffer *json, char bracket)
{
    buffer_add_char(json, bracket);
}

void put_number(struct buffer *json, const char *name, int number);
void put_truth(struct buffer *json, const char *name, bool truth);
void put_text(struct buffer *json, const char *name, const char *text);

/* Also frees the text. */
void put_words(struct buffer *json, const char *name, struct buffer *text);

void put_hex(struct buffer *json, const char *name, const uint8_t *bytes, size_t size);

/* These are lists of numbers. A set of symbols has them from 1. */
void put_cells(struct buffer *json, const char *name, const uint8_t *cells, int count);
void put_list(struct buffer *json, const char *name, const uint16_t *items, int count);
void put_set(struct buffer *json, const char *name, uint64_t symbols);

/* Adds to a list that is open. */
void put_numbers(struct buffer *json, const uint16_t *items, int count);

#endif
