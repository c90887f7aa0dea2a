/* Emits a table's grid, or why it has none. */
#ifndef SUDOKU_FORMATS_TEXT_GRID_H
#define SUDOKU_FORMATS_TEXT_GRID_H

#include "sudoku/formats/text/window.h"

/* Its borders give its boxes or pieces, and its separators its format. */
void read_grid(const struct table *table, struct window window);

/* Emits why a table has no grid, or no single one. */
void refuse_table(const struct table *table, enum finding finding);

#endif
