#include "book/selection/rounds.h"

#include "sudoku/generate/rules/constrained/constraint_closure.h"
#include "sudoku/generate/rules/tier_closure.h"
#include "sudoku/grid/puzzle.h"

/* The cells that a tier's rules leave open, or -1 if memory ran out. */
static int left_open(const passdoku_puzzle *puzzle, const uint8_t *solution, passdoku_tier tier)
{
    const passdoku_layout *layout = puzzle->layout;
    struct constraint_state *all =
        puzzle->constraints.size ? constraint_state_new(layout, solution) : NULL;
    if (puzzle->constraints.size && !all)
        return -1;
    struct tier_state *state = all ? all->regions : tier_state_new(layout, solution, tier, 0);
    if (!state)
        return -1;
    if (all)
        constraint_state_restart(all, tier);
    for (passdoku_constraint each = {0}; constraints_next(puzzle->constraints, &each);)
        constraint_state_add(all, each);
    for (int cell = 0; cell < layout->cells; cell++)
        if (puzzle->clues[cell])
            tier_state_add(state, cell);
    if (all)
        constraint_closure_finishes(all);
    while (!all && (fill_next_single(state) || go_beyond_singles(state))) {
    }
    int open = 0;
    for (int cell = 0; cell < layout->cells; cell++)
        open += !state->filled[cell];
    all ? constraint_state_free(all) : tier_state_free(state);
    return open;
}

bool measure_hardness(struct hardness *hardness, const passdoku_puzzle *puzzle)
{
    uint8_t solution[MAX_CELLS];
    int before = 0, open = 0;
    for (int cell = 0; cell < puzzle->layout->cells; cell++) {
        solution[cell] = (uint8_t)(puzzle->solution[cell] - 1);
        before += !puzzle->clues[cell];
    }
    passdoku_tier tier = PASSDOKU_TIER_EASY;
    for (; tier < PASSDOKU_TIER_EXTREME && (open = left_open(puzzle, solution, tier)) > 0; tier++)
        before = open;
    *hardness = (struct hardness){tier, (uint32_t)tier << 24 | (uint32_t)before};
    return open >= 0;
}
