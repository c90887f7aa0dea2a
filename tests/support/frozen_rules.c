#include "support/frozen_rules.h"

#include "sudoku/generate/rules/constrained/constraint_closure.h"
#include "sudoku/grid/puzzle.h"
#include "support/test.h"

void apply_frozen_rules(uint64_t *candidates, const passdoku_puzzle *puzzle, passdoku_tier tier)
{
    uint8_t solution[MAX_CELLS];
    for (int cell = 0; cell < puzzle->layout->cells; cell++)
        solution[cell] = (uint8_t)(puzzle->solution[cell] - 1);
    struct constraint_state *state = constraint_state_new(puzzle->layout, solution);
    assert_non_null(state);
    constraint_state_restart(state, tier);
    for (passdoku_constraint each = {0}; constraints_next(puzzle->constraints, &each);)
        constraint_state_add(state, each);
    for (int cell = 0; cell < puzzle->layout->cells; cell++)
        if (puzzle->clues[cell])
            tier_state_add(state->regions, cell);
    constraint_closure_finishes(state);
    for (int cell = 0; cell < puzzle->layout->cells; cell++)
        candidates[cell] = candidates_of(state, cell);
    constraint_state_free(state);
}
