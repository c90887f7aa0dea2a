/* Fits a line of text to the spots of a layout. Gaps may be left out, or written as empty. */
#ifndef READ_FIT_H
#define READ_FIT_H

#include "read/row.h"

/* A run of spots: one row, or all of them. */
struct stretch {
    const int16_t *cell_on;
    struct token *tokens; /* by spot */
    int spots, cells;
    struct symbols list;
};

/* Rows count through all layers. `canvas` has a token for each of the layout's spots. */
struct stretch stretch_of(const struct layout *layout, struct token *canvas, struct symbols list,
                          int first_row, int rows);

/* Cuts the line into `row` in each way, until one fills the stretch. A lack of memory fits none. */
bool fit_line(struct stretch stretch, struct row *row, const char *line);

/* The same, but a word of the line will do too, as beside an id or a rating. */
bool fit_word(struct stretch stretch, struct row *row, const char *line);

#endif
