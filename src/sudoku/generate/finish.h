/* Whether the rules of a tier below extreme finish a puzzle. All return false if memory ran out. */
#ifndef SUDOKU_GENERATE_FINISH_H
#define SUDOKU_GENERATE_FINISH_H

#include "sudoku/generate/mask.h"
#include "sudoku/generate/symmetry.h"
#include "sudoku/grid/tier.h"

bool tier_finishes(bool *finishes, const struct masked_grid *grid, passdoku_tier tier);

/* The number of clues that a puzzle is to end with. */
struct goal {
    int clues;
    bool exact; /* else the last orbit may overshoot */
};

/*
 * Gives back erased orbits, the last first, until the goal is met. It passes over those with
 * which `too_easy` would finish the puzzle, unless that is PASSDOKU_TIER_NONE.
 */
bool give_back(struct masked_grid *grid, const struct orbits *orbits, struct goal goal,
               passdoku_tier too_easy);

#endif
