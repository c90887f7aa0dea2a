/* The symmetries of a mask, and the orbits of cells that they keep or erase together. */
#ifndef SUDOKU_GENERATE_SYMMETRY_H
#define SUDOKU_GENERATE_SYMMETRY_H

#include "passdoku/generate.h"
#include "sudoku/grid/layout.h"

#define SYMMETRIES (PASSDOKU_SYMMETRY_DIAGONAL + 1)

enum { LARGEST_ORBIT = 4 };

/* NULL follows the last. */
extern const char *const symmetry_names[SYMMETRIES + 1];

static inline bool is_rotation(passdoku_symmetry symmetry)
{
    return symmetry == PASSDOKU_SYMMETRY_ROTATE180 || symmetry == PASSDOKU_SYMMETRY_ROTATE90;
}

/* Where it takes a cell, or NO_CELL. It turns or mirrors each layer by itself. */
int symmetry_image(const passdoku_layout *layout, passdoku_symmetry symmetry, int cell);

/* Whether it takes every cell to a cell. */
bool symmetry_fits(const passdoku_layout *layout, passdoku_symmetry symmetry);

/* Whether some mask with a symmetry that fits has so many clues. It repeats by LARGEST_ORBIT. */
bool symmetry_allows(const passdoku_layout *layout, passdoku_symmetry symmetry, int clues);

/* A list of orbits, with the cells of each after those of the one before. */
struct orbits {
    uint16_t cells[MAX_CELLS];
    uint16_t starts[MAX_CELLS + 1];
    int count;
};

/* All of them, each where its lowest cell stands in `order`. */
void orbits_in_order(struct orbits *orbits, const passdoku_layout *layout,
                     passdoku_symmetry symmetry, const uint16_t *order);

/* The cells of `count` orbits from `first` on. */
static inline struct list orbit_cells(const struct orbits *orbits, int first, int count)
{
    return (struct list){(uint16_t *)orbits->cells + orbits->starts[first],
                         orbits->starts[first + count] - orbits->starts[first]};
}

/* Drops those that are not kept. */
void orbits_keep(struct orbits *orbits, const bool *kept);

void orbits_wipe(struct orbits *orbits, const passdoku_layout *layout);

#endif
