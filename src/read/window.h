/* The first grid in a table that may have a title, a header, labels and margins. */
#ifndef READ_WINDOW_H
#define READ_WINDOW_H

#include "read/table.h"

enum finding { FOUND_NOTHING, FOUND_GRID, FOUND_DOUBT };

enum finding find_window(struct window *window, const struct table *table);

/* Hands it in. Its borders give its boxes or pieces, and its looks its notation. */
void read_grid(const struct table *table, struct window window);

/* Hands in why a table has no grid, or no single one. */
void refuse_table(const struct table *table, enum finding finding);

#endif
