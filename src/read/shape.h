/* Puzzles whose layout is known, and no n×n. Its gaps may be left out, or written as empty cells.
 */
#ifndef READ_SHAPE_H
#define READ_SHAPE_H

#include "read/intake.h"
#include "read/row.h"

/* How many lines it takes. A row with no cell has one only among fields, as this row shows. */
int shape_height(const struct layout *shape, const struct row *first);

/* Cuts so many rows until they fit, for their cells and lines. Returns one that does not, or NULL.
 */
struct row *lay_shape(struct token *cells, uint64_t *lines, const struct intake *intake,
                      const struct layout *shape, struct row *const *rows);

/* Whether a line, or a word of it, has all the cells. It is then cut into `row`. */
bool lay_shape_line(struct token *cells, const struct intake *intake, const struct layout *shape,
                    struct row *row, const char *line);

static inline const char *size_advice(const struct intake *intake)
{
    return intake->size || intake->file.rules.made ? "" : "; if its size is not 9, say --size";
}

/* Hands in the error for a line that should have been this one of them, from 0, or all for -1. */
void refuse_misfit(struct intake *intake, struct entry entry, const struct layout *shape,
                   const struct row *row, int index);

#endif
