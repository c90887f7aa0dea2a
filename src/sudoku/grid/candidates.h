/* The candidates of each cell during a search, with a trail by which changes are undone. */
#ifndef SUDOKU_GRID_CANDIDATES_H
#define SUDOKU_GRID_CANDIDATES_H

#include "base/bits.h"
#include "sudoku/grid/layout.h"

struct trail_entry {
    uint64_t before;
    uint16_t cell;
    bool decided; /* it left the cell one candidate, or none */
};

struct candidates {
    const passdoku_layout *layout;
    uint64_t of[MAX_CELLS];
    size_t changes;    /* the length of the trail */
    size_t propagated; /* how many of those have been followed up */
    struct trail_entry trail[];
};

/* From a set for each cell, or NULL for all symbols. To be freed with free. NULL without memory. */
struct candidates *candidates_new(const passdoku_layout *layout, const uint64_t *sets);

/* Takes from a cell all candidates but `kept`. It must lose at least one. */
static inline void candidates_keep(struct candidates *candidates, int cell, uint64_t kept)
{
    const uint64_t before = candidates->of[cell];
    candidates->of[cell] = before & kept;
    candidates->trail[candidates->changes++] =
        (struct trail_entry){before, (uint16_t)cell, !has_several(before & kept)};
}

/* The same if it may lose none. No processor could guess which, so there is no branch. */
static inline void candidates_narrow(struct candidates *candidates, int cell, uint64_t kept)
{
    const bool loses = candidates->of[cell] & ~kept;
    candidates_keep(candidates, cell, kept);
    candidates->changes -= !loses;
}

/* Takes a symbol, given as a set, from the other cells of a cell's regions. */
void candidates_strike_peers(struct candidates *candidates, int cell, uint64_t symbol);

/* Fills the naked and hidden singles that follow from the changes. Returns false on a conflict. */
bool candidates_fill_singles(struct candidates *candidates);

/* Goes back to a state with nothing left to follow up, at which `changes` had this value. */
void candidates_undo(struct candidates *candidates, size_t changes);

#endif
