/* Puzzles as plain text. Each function adds whole lines to a buffer. */
#ifndef TEXT_WRITE_H
#define TEXT_WRITE_H

#include "base/buffer.h"
#include "grid/puzzle.h"

enum { MAX_LINE_SYMBOLS = 35 }; /* 1-9, then A-Z */

/* For people, with box borders. */
void write_grid(struct buffer *text, const struct puzzle *puzzle, enum view view);

void write_csv(struct buffer *text, const struct puzzle *puzzle, enum view view);

/* A character a cell. Only a mask may have more than MAX_LINE_SYMBOLS symbols. */
void write_line(struct buffer *text, const struct puzzle *puzzle, enum view view);

/* The packed mask. */
void write_hex(struct buffer *text, const struct puzzle *puzzle);

#endif
