/* A way to move a grid's cells and rename its symbols (docs/sameness.md). */
#ifndef SUDOKU_CANON_TRANSFORMATION_H
#define SUDOKU_CANON_TRANSFORMATION_H

#include "passdoku/canon.h"
#include "sudoku/grid/puzzle.h"

enum grid_axis { ROWS, COLUMNS, AXES };

/*
 * First the grid is transposed, if so. Then its row lines[ROWS][r] becomes row r, and likewise the
 * columns. Symbol s becomes symbols[s], where 0 stays empty.
 */
struct passdoku_transformation {
    bool transposed;
    uint8_t lines[AXES][MAX_SIDE];
    uint8_t symbols[MAX_SYMBOLS + 1];

    /* The shape of its images. */
    bool variant;
    passdoku_box box;
    int line_count[AXES];
};

static inline passdoku_box box_transposed(passdoku_box box)
{
    return (passdoku_box){box.columns, box.rows};
}

/* The rows of a band, or the columns of a stack. Either kind of these is a chute. */
static inline int chute_width(passdoku_box box, enum grid_axis axis)
{
    return axis == ROWS ? box.rows : box.columns;
}

/* Sets it to the one that changes nothing in a plain sudoku. */
void transformation_start(passdoku_transformation *transformation, passdoku_box box);

/* The first line that an order takes away from the others of its chute, or -1 if there is none. */
int stray_line(const uint8_t *order, int count, int width);

/* Where a layout's regions go if they move with their cells. To be freed. */
passdoku_status transformed_layout(passdoku_context *context, passdoku_layout **image,
                                   const passdoku_transformation *transformation,
                                   const passdoku_layout *layout);

/* Fills `cells`, and `marks` if the puzzle has any, for its image on such a layout. */
passdoku_puzzle transformed_puzzle(uint8_t *cells, uint64_t *marks,
                                   const passdoku_transformation *transformation,
                                   passdoku_puzzle puzzle, const passdoku_layout *image);

#endif
