/* Puzzles as plain text. Each function adds whole lines to a buffer. */
#ifndef SUDOKU_FORMATS_WRITE_TEXT_H
#define SUDOKU_FORMATS_WRITE_TEXT_H

#include "sudoku/generate/mask.h"
#include "sudoku/grid/style.h"

/*
 * In any notation but JSON, OpenSudoku and a link. A compact one needs symbols_are_characters. Only
 * a grid shows pencil marks, and names its symbols in a comment unless they are standard.
 */
void write_as_text(struct buffer *text, passdoku_puzzle puzzle, struct style style);

/* Those of a mask, as masked_grid_view gives it. */
struct symbols mask_symbols(void);

/* The packed mask. */
void write_hex(struct buffer *text, const struct masked_grid *puzzle);

#endif
