/* The candidates of any layout, what follows from them, and a trail to take changes back. */
#ifndef SUDOKU_GRID_CANDIDATES_H
#define SUDOKU_GRID_CANDIDATES_H

#include "base/bits.h"
#include "sudoku/grid/layout.h"

/* Regions that wait for a rule, first in, first out. */
struct agenda {
    uint16_t ring[MAX_REGIONS];
    bool listed[MAX_REGIONS];
    int first, count;
};

struct change {
    uint64_t before;
    int cell;
};

struct board {
    const passdoku_layout *layout;
    uint64_t candidates[MAX_CELLS];
    struct agenda for_singles, for_locked;
    int culprit; /* the region of the last contradiction */
    size_t changes;
    struct change trail[];
};

/* To be freed with free. Returns NULL if memory ran out. */
struct board *board_new(const passdoku_layout *layout, const uint64_t *candidates);

/* Takes from a cell all candidates but `kept`. It must lose at least one. */
void board_narrow(struct board *board, int cell, uint64_t kept);

/* Applies naked and hidden singles until nothing changes. Returns false on a contradiction. */
bool board_fill_singles(struct board *board);

/* The same, with locked candidates too. */
bool board_settle(struct board *board);

/* Goes back to a state with no singles left, at which `board->changes` had this value. */
void board_undo(struct board *board, size_t changes);

#endif
