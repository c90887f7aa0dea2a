/* Finds the first grid in a table, which may have a title, a header, labels and margins. */
#ifndef SUDOKU_FORMATS_TEXT_WINDOW_H
#define SUDOKU_FORMATS_TEXT_WINDOW_H

#include "sudoku/formats/text/table.h"

enum finding { FOUND_NOTHING, FOUND_GRID, FOUND_DOUBT };

enum finding find_window(struct window *window, const struct table *table);

#endif
