/* Puzzles as plain text. Each function adds whole lines to a buffer. */
#ifndef SUDOKU_FORMATS_WRITE_TEXT_H
#define SUDOKU_FORMATS_WRITE_TEXT_H

#include "sudoku/generate/mask.h"
#include "sudoku/grid/style.h"

/*
 * In any format but JSON and hex. A compact one needs symbols_are_characters. Only
 * a grid shows pencil marks, and names its symbols in a comment unless they are standard.
 */
void write_as_text(struct buffer *text, passdoku_puzzle puzzle, struct style style);

/* A bit for each cell that has a clue, from the highest down and padded to bytes. No line feed. */
void write_mask_hex(struct buffer *text, const passdoku_puzzle *puzzle);

/* Those of a mask, as masked_grid_view gives it. */
struct symbols mask_symbols(void);

/* The packed mask. */
void write_hex(struct buffer *text, const struct masked_grid *puzzle);

#endif
