/*
 * Finds the first grid in a table that may have a title, a header, labels and margins. A
 * spreadsheet writes padding just as it writes empty cells, and leaves out empty edges. So every
 * size and place that the table's shape allows is tried, and the puzzle itself tells which is
 * right.
 */
#ifndef READ_WINDOW_H
#define READ_WINDOW_H

#include "read/table.h"

enum finding { FOUND_NOTHING, FOUND_GRID, FOUND_DOUBT };

enum finding find_window(struct window *window, struct table *table);

#endif
