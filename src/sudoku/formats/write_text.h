/* Puzzles as plain text. Each function adds whole lines to a buffer. */
#ifndef TEXT_WRITE_H
#define TEXT_WRITE_H

#include "sudoku/generate/mask.h"
#include "sudoku/grid/style.h"

/*
 * In any notation but JSON, OpenSudoku and a link. A compact one needs symbols_are_characters. Only
 * a grid shows pencil marks, and names its symbols in a comment unless they are standard.
 */
void write_position(struct buffer *text, struct position position, struct style style);

/* Those of a mask, as puzzle_position gives it. */
struct symbols mask_symbols(void);

/* The packed mask. */
void write_hex(struct buffer *text, const struct puzzle *puzzle);

#endif
