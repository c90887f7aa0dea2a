/* Puzzles that have a line for each row. Each function hands in one entry. */
#ifndef READ_TALL_H
#define READ_TALL_H

#include "read/intake.h"
#include "read/window.h"

/* The grid in a window of these rows. Its borders give its box, and its looks its notation. */
void read_tall(struct intake *intake, const struct row *rows, struct window window);

/* Says why these rows are no grid. */
void refuse_rows(struct intake *intake, const struct row *rows, int count, enum finding finding);

#endif
