/* A way to move a grid's cells and rename its symbols (docs/sameness.md). */
#ifndef CENSUS_TRANSFORMATION_H
#define CENSUS_TRANSFORMATION_H

#include "sudoku/grid/puzzle.h"

enum grid_axis { ROWS, COLUMNS, AXES };

/*
 * First the grid is transposed, if so. Then its row lines[ROWS][r] becomes row r, and likewise the
 * columns. Symbol s becomes symbols[s], where 0 stays empty.
 */
struct transformation {
    bool transposed;
    uint8_t lines[AXES][MAX_SIDE];
    uint8_t symbols[MAX_SYMBOLS + 1];
};

static inline struct box box_transposed(struct box box)
{
    return (struct box){box.columns, box.rows};
}

/* The rows of a band, or the columns of a stack. Either kind of these is a chute. */
static inline int chute_width(struct box box, enum grid_axis axis)
{
    return axis == ROWS ? box.rows : box.columns;
}

/* Sets it to the one that changes nothing. */
void transformation_start(struct transformation *transformation);

/* Each of these adds a step after those so far. Lines and symbols in an `order` count from 0. */
void transformation_transpose(struct transformation *transformation);
void transformation_reorder(struct transformation *transformation, enum grid_axis axis,
                            const uint8_t *order, int count);
void transformation_relabel(struct transformation *transformation, const uint8_t *order, int count);
void transformation_append(struct transformation *transformation, const struct transformation *next,
                           int size);

/* The first line that an order takes away from the others of its chute, or -1 if there is none. */
int stray_line(const uint8_t *order, int count, int width);

/* Where a layout's regions go if they move with their cells. To be freed. */
passdoku_status transformed_layout(passdoku_context *context, struct layout **image,
                                   const struct transformation *transformation,
                                   const struct layout *layout);

/* Fills `cells`, and `marks` if the position has any, for its image on such a layout. */
struct position transformed_position(uint8_t *cells, uint64_t *marks,
                                     const struct transformation *transformation,
                                     struct position position, const struct layout *image);

#endif
