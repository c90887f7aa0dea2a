/*
 * A solver's work is to look through the candidates for the next move, so the score adds up the
 * candidates that are left at each look: in each round of hidden singles, with more weight if the
 * round finds none, and with the most where the rules of a higher tier come to a stop.
 *
 * Only the ends of closures count, and rounds that fill their cells all at once. The order in which
 * the rules happen to be tried therefore changes nothing.
 */
#include "book/selection/rounds.h"

#include "sudoku/generate/rules/constrained/constraint_closure.h"
#include "sudoku/generate/rules/tier_closure.h"
#include "sudoku/grid/puzzle.h"

enum { ROUND_WEIGHT = 1, STUCK_WEIGHT = 10, TIER_WEIGHT = 100 };

struct solver {
    const passdoku_puzzle *puzzle;
    struct tier_state *regions;
    struct constraint_state *constraints; /* NULL if it has none; else it owns `regions` */
    uint8_t solution[MAX_CELLS];
};

static bool solver_start(struct solver *solver, const passdoku_puzzle *puzzle)
{
    const passdoku_layout *layout = puzzle->layout;
    for (int cell = 0; cell < layout->cells; cell++)
        solver->solution[cell] = (uint8_t)(puzzle->solution[cell] - 1);
    solver->puzzle = puzzle;
    if (puzzle->constraints.size) {
        solver->constraints = constraint_state_new(layout, solver->solution);
        solver->regions = solver->constraints ? solver->constraints->regions : NULL;
    } else {
        solver->constraints = NULL;
        solver->regions = tier_state_new(layout, solver->solution, PASSDOKU_TIER_EASY, 1);
        if (solver->regions)
            tier_state_push(solver->regions);
    }
    return solver->regions;
}

static void solver_end(struct solver *solver)
{
    if (solver->constraints)
        constraint_state_free(solver->constraints);
    else if (solver->regions)
        tier_state_free(solver->regions);
    passdoku_wipe(solver->solution, (size_t)solver->puzzle->layout->cells);
}

/* Goes back to the puzzle as it is printed. */
static void restart(struct solver *solver, passdoku_tier tier)
{
    const passdoku_puzzle *puzzle = solver->puzzle;
    if (solver->constraints) {
        constraint_state_restart(solver->constraints, tier);
    } else {
        tier_state_pop(solver->regions);
        tier_state_push(solver->regions);
        solver->regions->tier = tier;
    }
    for (passdoku_constraint each = {0}; constraints_next(puzzle->constraints, &each);)
        constraint_state_add(solver->constraints, each);
    for (int cell = 0; cell < puzzle->layout->cells; cell++)
        if (puzzle->clues[cell])
            tier_state_add(solver->regions, cell);
}

/* Those of the open cells. */
static uint64_t candidates_left(const struct tier_state *state)
{
    uint64_t count = 0;
    for (int cell = 0; cell < state->layout->cells; cell++)
        if (!state->filled[cell])
            count += (uint64_t)count_bits(state->candidates[cell]);
    return count;
}

/* The first open cell of those that have the fewest candidates. */
static int narrowest_cell(const struct tier_state *state)
{
    int narrowest = NO_CELL;
    for (int cell = 0, fewest = MAX_SYMBOLS + 1; cell < state->layout->cells; cell++)
        if (!state->filled[cell] && count_bits(state->candidates[cell]) < fewest) {
            narrowest = cell;
            fewest = count_bits(state->candidates[cell]);
        }
    return narrowest;
}

/* The easy rules that come with constraints, naked singles among them. Hidden ones stay queued. */
static void follow_constraints(struct constraint_state *state)
{
    const uint16_t *single = state->regions->head;
    do {
        for (; single < state->regions->tail; single++)
            if (!has_several(candidates_of(state, *single)))
                tier_state_add(state->regions, *single);
    } while (follow_next_constraint(state));
}

/* Fills the singles that there are now, but not those that they make. False if there are none. */
static bool fill_queued_singles(struct tier_state *state)
{
    bool any = false;
    for (const uint16_t *end = state->tail; state->head < end; state->head++) {
        any |= !state->filled[*state->head];
        tier_state_add(state, *state->head);
    }
    return any;
}

/* Adds the weighted candidates of all rounds to the score. Returns whether none was stuck. */
static bool play_rounds(uint64_t *score, struct solver *solver)
{
    bool easy = true;
    for (restart(solver, PASSDOKU_TIER_EASY);;) {
        if (solver->constraints)
            follow_constraints(solver->constraints);
        const uint64_t left = candidates_left(solver->regions);
        if (!left)
            return easy;
        const bool stuck = !fill_queued_singles(solver->regions);
        if (stuck)
            tier_state_add(solver->regions, narrowest_cell(solver->regions));
        *score += left * (stuck ? STUCK_WEIGHT : ROUND_WEIGHT);
        easy &= !stuck;
    }
}

/* Adds the weighted candidates that a tier's rules leave. Returns whether they finish. */
static bool try_tier(uint64_t *score, struct solver *solver, passdoku_tier tier)
{
    restart(solver, tier);
    if (solver->constraints)
        constraint_closure_finishes(solver->constraints);
    else
        while (fill_next_single(solver->regions) || go_beyond_singles(solver->regions)) {
        }
    const uint64_t left = candidates_left(solver->regions);
    *score += left * TIER_WEIGHT;
    return !left;
}

static struct hardness hardness_of(struct solver *solver)
{
    uint64_t score = 0;
    passdoku_tier tier = play_rounds(&score, solver) ? PASSDOKU_TIER_EASY : PASSDOKU_TIER_MEDIUM;
    while (tier > PASSDOKU_TIER_EASY && tier < PASSDOKU_TIER_EXTREME &&
           !try_tier(&score, solver, tier))
        tier++;
    return (struct hardness){tier, (uint64_t)tier << TIER_SHIFT | score};
}

bool measure_hardness(struct hardness *hardness, const passdoku_puzzle *puzzle)
{
    struct solver solver;
    const bool started = solver_start(&solver, puzzle);
    if (started)
        *hardness = hardness_of(&solver);
    solver_end(&solver);
    return started;
}
