/* The lines of a diagram. */
#ifndef DRAW_GRID_LINES_H
#define DRAW_GRID_LINES_H

#include "draw/canvas.h"
#include "draw/diagram.h"

/* Those between the cells of a tile, and all the others. */
enum edges { CELL_EDGES, TILE_EDGES };

/* Draws those of one layer in the canvas's colour, where a cell is a unit square. */
void draw_edges(struct canvas *canvas, const struct diagram *diagram, int layer, enum edges edges,
                double width);

#endif
