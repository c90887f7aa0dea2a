/*
 * The candidates of a layout whose solution is not known, settled by singles as docs/format.md, 9.4
 * defines it, with a trail to take changes back.
 */
#ifndef SUDOKU_GENERATE_RULES_SLATE_H
#define SUDOKU_GENERATE_RULES_SLATE_H

#include "base/bits.h"
#include "sudoku/grid/layout.h"

struct slate_change {
    uint64_t before;
    int cell;
};

struct slate {
    const passdoku_layout *layout;
    uint64_t candidates[MAX_CELLS];
    uint64_t changed[MAX_REGIONS / 64]; /* the regions that may have a new hidden single */
    uint16_t singles[2 * MAX_CELLS]; /* the cells that are newly down to one candidate, or none */
    int waiting;
    size_t changes;
    struct slate_change trail[];
};

/* With every candidate in every cell. To be freed with free. Returns NULL if memory ran out. */
struct slate *slate_new(const passdoku_layout *layout);

/* Takes from a cell all candidates but `kept`. It must lose at least one. */
void slate_narrow(struct slate *slate, int cell, uint64_t kept);

/* Returns false at a dead end. */
bool slate_settle(struct slate *slate);

/* Goes back to a settled state, at which `changes` had this value. */
void slate_undo(struct slate *slate, size_t changes);

#endif
