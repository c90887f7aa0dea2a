/* Puzzles that have a line for each row. Each function hands in one entry. */
#ifndef READ_GRID_H
#define READ_GRID_H

#include "read/window.h"

/* The one in a window. Its borders give its boxes or pieces, and its looks its notation. */
void read_grid(const struct table *table, struct window window);

/* Says why a table has no grid, or no single one. */
void refuse_table(const struct table *table, enum finding finding);

#endif
