/*
 * The dig (docs/format.md, section 5): visit the cells in the given order, and erase each one that
 * singles can do without. Both functions read the puzzle's solution and set all of its mask.
 */
#ifndef SUDOKU_GENERATE_DIG_H
#define SUDOKU_GENERATE_DIG_H

#include "sudoku/generate/mask.h"
#include "sudoku/generate/second_test.h"
#include "sudoku/generate/symmetry.h"
#include "sudoku/grid/tier.h"

/* Returns false if memory ran out. */
bool dig(struct masked_grid *grid, const uint16_t *order);

/* The definition itself: `dig` is tested and timed against it. */
void dig_plain(struct masked_grid *grid, const uint16_t *order);

/*
 * One pass of a dig with options (section 8), by the rules of a tier below extreme, or by singles
 * for PASSDOKU_TIER_NONE. `clues` are all the puzzle's clues. Those that the rules deduce from the
 * others leave the mask and the list. Returns false if memory ran out.
 */
bool dig_pass(struct masked_grid *grid, struct orbits *clues, passdoku_tier tier,
              struct second_test second_test);

#endif
