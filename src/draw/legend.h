/* How a diagram tells its rules: by shades and letters. It needs no cairo. */
#ifndef DRAW_LEGEND_H
#define DRAW_LEGEND_H

#include "draw/diagram.h"

/* The colour behind a cell's symbol. */
uint32_t cell_background(const struct diagram_cell *cell);

/* The same for print in grey. There only windows leave a diagonal unshaded, and in need of a line.
 */
uint32_t cell_background_in_grey(const struct diagram *diagram, const struct diagram_cell *cell,
                                 bool may_tint);

/* Among other shades, a diagonal needs a line too. */
bool diagram_has_diagonal_lines(const struct diagram *diagram);

struct tag_name {
    char text[4];
};

/* From a to z, then aa and so on. */
struct tag_name tag_name(int tag);

#endif
