/* How a diagram tells its rules: by shades and letters. It needs no cairo. */
#ifndef DRAW_LEGEND_H
#define DRAW_LEGEND_H

#include "draw/diagram.h"

/* The colour behind a cell's symbol. */
uint32_t cell_background(const struct diagram_cell *cell);

/* The same for print in grey, where fewer shades can be told apart. */
uint32_t cell_background_in_grey(const struct diagram *diagram, const struct diagram_cell *cell,
                                 bool has_signs);

/* Among other shades, a diagonal needs a line too. */
bool diagram_has_diagonal_lines(const struct diagram *diagram);

struct tag_name {
    char text[4];
};

/* From a to z, then aa and so on. */
struct tag_name tag_name(int tag);

#endif
