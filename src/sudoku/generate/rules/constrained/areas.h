/* The innies and outies that the cages leave in each area (docs/format.md, 12.2). */
#ifndef SUDOKU_GENERATE_RULES_CONSTRAINED_AREAS_H
#define SUDOKU_GENERATE_RULES_CONSTRAINED_AREAS_H

#include "sudoku/generate/rules/constrained/cell_set.h"

enum {
    WIDEST_AREA = 4, /* rows or columns */
    MOST_AREAS = 351 /* in a samurai with diagonals */
};

struct area {
    struct cell_set cells, innies, outies;
};

struct areas {
    const passdoku_layout *layout;
    int count; /* 0 until there is a cage */
    struct cell_set cage_of[MOST_CELLS];
    struct area area[MOST_AREAS];
};

void areas_start(struct areas *areas, const passdoku_layout *layout);

/* From now on these cells are one cage, whichever they were in before. */
void areas_set_cage(struct areas *areas, struct list cells);

#endif
