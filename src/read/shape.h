/* Layouts that are no n×n. Their gaps may be left out, or written as empty cells. */
#ifndef READ_SHAPE_H
#define READ_SHAPE_H

#include "read/intake.h"
#include "read/row.h"

enum { ALL_ROWS = -1 }; /* otherwise rows count from 0, through all layers */

int shape_cells(const struct layout *shape, int index);

/* Takes the cells of one row of the layout, or of all, if they are what a line has. */
bool fit_shape(struct token *cells, const struct layout *shape, int index, const struct row *row);

/* Hands in the error for a line that has not. */
void refuse_misfit(struct intake *intake, struct entry entry, int index, const struct row *row);

static inline const char *size_advice(const struct intake *intake)
{
    return intake->size || intake->file.rules.made ? "" : "; if its size is not 9, say --size";
}

#endif
