/* Tells rows of cells from titles, headers and padding, by their tokens alone. */
#ifndef READ_LOOK_H
#define READ_LOOK_H

#include "read/row.h"

/* Fills in what a row that has just been cut looks like. */
void look_at(struct row *row);

#endif
