/* Shapes on a canvas. */
#ifndef DRAW_SIGNS_PAINT_H
#define DRAW_SIGNS_PAINT_H

#include "draw/canvas.h"
#include "draw/diagram.h"

/* Under answers and pencil marks, which are light, the signs are paler than under clues. */
enum depth { UNDER_CLUES, UNDER_ANSWERS, OVER_GRID };

/* Paints those of one layer, where a cell is a unit square that has `side` points. */
void paint_signs(struct canvas *canvas, const struct diagram *diagram, int layer, double side,
                 enum depth depth);

/* The size of the smallest type among them, in cells, or 1. */
double smallest_label(const struct diagram *diagram);

/* The least side of a cell, in points, at which they have room to grow as a style asks. */
double signs_least_side(const struct diagram *diagram, const struct print_style *style);

#endif
