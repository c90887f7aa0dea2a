/*
 * The candidates that a growing set of clues leaves, in any layout whose solution is known. Unlike
 * sudoku/generate/rules/closure.h it stores them, so that any rule can strike one.
 */
#ifndef SUDOKU_GENERATE_RULES_TIER_STATE_H
#define SUDOKU_GENERATE_RULES_TIER_STATE_H

#include "base/bits.h"
#include "sudoku/grid/layout.h"
#include "sudoku/grid/tier.h"

/* Where a cell lies in one of its regions. */
struct membership {
    uint16_t region;
    uint8_t position;
    bool full; /* the region must hold every symbol */
};

/* What has changed in a region since the rules last looked at it. */
struct changes {
    uint64_t symbols, positions;
};

/* Tables by region have n entries for each, one for every symbol or every position. */
struct tier_state {
    const passdoku_layout *layout;
    const uint8_t *solution;
    passdoku_tier tier;

    /* One level of the stack, in one block, so that a push is one memcpy. */
    uint64_t *candidates; /* by cell */
    uint64_t *places;     /* by region and symbol: the positions where it is a candidate */
    bool *filled;         /* by cell */

    struct changes *changes;         /* by region */
    struct membership **memberships; /* by cell; each cell's end where the next cell's start */
    int8_t *owner;                   /* by region and symbol: its position in the solution, or -1 */
    uint16_t *queue, *head, *tail;   /* the cells that are singles */
    uint64_t struck[MAX_CELLS / 64]; /* the cells that have lost a candidate, for other rules */
    int next_region;
    size_t size, level_size;
};

/* For a tier below extreme, with no clues and room for `depth` pushes. NULL if memory ran out. */
struct tier_state *tier_state_new(const passdoku_layout *layout, const uint8_t *solution,
                                  passdoku_tier tier, int depth);

/* These do what their namesakes in sudoku/generate/rules/closure.h do. */
void tier_state_free(struct tier_state *state);
void tier_state_push(struct tier_state *state);
void tier_state_pop(struct tier_state *state);
void tier_state_add(struct tier_state *state, int cell);

/* ---- For the rules ---- */

static inline uint64_t *places_in(const struct tier_state *state, int region)
{
    return state->places + (ptrdiff_t)region * state->layout->symbols;
}

static inline const int8_t *owners_in(const struct tier_state *state, int region)
{
    return state->owner + (ptrdiff_t)region * state->layout->symbols;
}

static inline int cell_at(const struct tier_state *state, int region, int position)
{
    return state->layout->cells_in[region].items[position];
}

/* Strikes all of a cell's candidates but these, which must include its true symbol. */
void tier_state_keep(struct tier_state *state, int cell, uint64_t kept);

/* Strikes each of the symbols from each of a region's positions, where it is still a candidate. */
void tier_state_strike(struct tier_state *state, int region, uint64_t positions, uint64_t symbols);

#endif
