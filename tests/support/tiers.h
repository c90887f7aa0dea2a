/* The rules of docs/format.md, section 8.1, read literally and tried in a random order. */
#ifndef SUPPORT_TIERS_H
#define SUPPORT_TIERS_H

#include "sudoku/generate/mask.h"
#include "sudoku/grid/tier.h"

enum rule { HIDDEN_SINGLE, NAKED_SINGLE, LOCKED, NAKED_SUBSET, HIDDEN_SUBSET, FISH, WING, RULES };

struct literal_marks {
    const passdoku_layout *layout;
    uint64_t candidates[MAX_CELLS]; /* none in a filled cell */
    int uses[RULES];                /* how often each has changed something */
};

/* Uses a tier's rules to their end, and returns whether they finish. It reads only the clues. */
bool apply_tier(struct literal_marks *marks, const struct masked_grid *grid, passdoku_tier tier);

/* The first that finishes the puzzle, or else extreme. */
passdoku_tier literal_tier(const struct masked_grid *grid);

#endif
