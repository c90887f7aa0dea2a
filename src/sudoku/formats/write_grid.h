/* The `grid` format, for people. */
#ifndef SUDOKU_FORMATS_WRITE_GRID_H
#define SUDOKU_FORMATS_WRITE_GRID_H

#include "sudoku/formats/cell_writer.h"

/* With comments on all that a reader needs and the drawing cannot show. */
void write_grid(struct cell_writer *writer);

#endif
