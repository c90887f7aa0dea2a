/* Layouts that are no n×n, whose gaps may be left out or written as empty cells. */
#ifndef SUDOKU_FORMATS_TEXT_SHAPE_H
#define SUDOKU_FORMATS_TEXT_SHAPE_H

#include "sudoku/formats/emit.h"
#include "sudoku/formats/text/row.h"

enum { ALL_ROWS = -1 }; /* otherwise rows count from 0, through all layers */

int shape_cells(const passdoku_layout *shape, int index);

/* Takes the cells of one row of the layout, or of all, if they are what a line has. */
bool fit_shape(struct token *cells, const passdoku_layout *shape, int index, const struct row *row);

/* Emits the error for a line that has not. */
void refuse_misfit(passdoku_parser *parser, passdoku_entry entry, int index, const struct row *row);

/* Advice for a layout that is taken to be of size 9, or "". */
const char *size_advice(passdoku_parser *parser);

#endif
