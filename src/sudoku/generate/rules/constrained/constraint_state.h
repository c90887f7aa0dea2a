/*
 * The candidates that a growing set of clues and constraints leaves, where the solution is known.
 * The rules of regions work on the tier's state within, and those of constraints on the rest.
 */
#ifndef SUDOKU_GENERATE_RULES_CONSTRAINED_CONSTRAINT_STATE_H
#define SUDOKU_GENERATE_RULES_CONSTRAINED_CONSTRAINT_STATE_H

#include "sudoku/generate/rules/constrained/areas.h"
#include "sudoku/generate/rules/constrained/combination_table.h"
#include "sudoku/generate/rules/constrained/pair_graph.h"
#include "sudoku/generate/rules/tier_state.h"

enum {
    MOST_PUSHES = 14,       /* a pass halves its items 10 times, and a few more come round it */
    MOST_GROUPS_OF_CELL = 4 /* a cage, a line and two sandwiches */
};

/* A constraint that says more than its pairs do: a cage, arrow, renban or sandwich. */
struct group {
    passdoku_constraint_kind kind;
    int count, sum;
    uint16_t cells[MOST_SYMBOLS];
};

/* How much a level of the stack has. */
struct extent {
    int arcs, groups;
    bool areas; /* with innies and outies: there are cages, and the tier uses them */
};

struct constraint_state {
    struct tier_state *regions;
    passdoku_tier tier;
    struct extent extent, below[MOST_PUSHES];
    int pushes;

    struct cell_set stale_groups; /* by their numbers */
    struct cell_set stale_cells;  /* that changed since innies and outies were last looked at */

    struct group groups[MOST_CELLS];
    struct {
        uint16_t count, groups[MOST_GROUPS_OF_CELL];
    } of_cell[MOST_CELLS];
    struct pair_graph pairs;
    struct areas areas;
    struct combination_table combinations;
};

/* Starts with no clues, constraints or tier. NULL if memory ran out. */
struct constraint_state *constraint_state_new(const passdoku_layout *layout,
                                              const uint8_t *solution);

void constraint_state_free(struct constraint_state *state);

/* Goes back to no clues and constraints, for the rules of a tier below extreme. */
void constraint_state_restart(struct constraint_state *state, passdoku_tier tier);

/* Saves the state, in which nothing may be left to deduce, and goes back to the last one saved. */
void constraint_state_push(struct constraint_state *state);
void constraint_state_pop(struct constraint_state *state);

/* Cages must come all together, and cover the grid. */
void constraint_state_add(struct constraint_state *state, passdoku_constraint constraint);

/* ---- For the rules ---- */

static inline uint64_t candidates_of(const struct constraint_state *state, int cell)
{
    return state->regions->candidates[cell];
}

static inline void keep_only(struct constraint_state *state, int cell, uint64_t kept)
{
    if (candidates_of(state, cell) & ~kept)
        tier_state_keep(state->regions, cell, kept);
}

#endif
