/*
 * An orbit may go if the rules deduce it from the clues kept before it and all those after it.
 * Neighbours in the order are tested against nearly the same clues, so the order is halved again
 * and again, and what the tests of one part have in common is deduced once for all of them.
 *
 * A clue that the rules cannot deduce now, they never will. Each failed test looks for more of
 * those, and pins them. Most clues that stay are never tested.
 */
#include "sudoku/generate/dig.h"

#include "sudoku/generate/dig9.h"
#include "sudoku/generate/dig_small.h"
#include "sudoku/generate/rules/propagator.h"

struct pass {
    struct prover prover;
    const struct orbits *clues;
    struct masked_grid *puzzle;
    struct appeal appeal;
    bool pinned[MAX_CELLS];
};

static struct list orbit_at(const struct pass *pass, struct list run, int i)
{
    return orbit_cells(pass->clues, run.items[i], 1);
}

static void add_kept(const struct pass *pass, struct list run)
{
    for (int i = 0; i < run.count; i++) {
        const struct list orbit = orbit_at(pass, run, i);
        for (int j = 0; j < orbit.count && pass->puzzle->kept[orbit.items[j]]; j++)
            prover_add(pass->prover, orbit.items[j]);
    }
}

static bool is_pinned(const struct pass *pass, struct list orbit)
{
    bool pinned = false;
    for (int i = 0; i < orbit.count; i++)
        pinned |= pass->pinned[orbit.items[i]];
    return pinned;
}

/* Moves the pinned orbits to the end of a run, and adds them. Returns the others, in order. */
static struct list set_pinned_aside(const struct pass *pass, struct list run)
{
    int open = 0;
    for (int i = 0; i < run.count; i++)
        if (!is_pinned(pass, orbit_at(pass, run, i))) {
            const uint16_t orbit = run.items[i];
            run.items[i] = run.items[open];
            run.items[open++] = orbit;
        }
    add_kept(pass, (struct list){run.items + open, run.count - open});
    return (struct list){run.items, open};
}

static bool can_all_go(const struct pass *pass, struct list run)
{
    for (int i = 0; i < run.count; i++)
        if (!prover_reaches(pass->prover, orbit_at(pass, run, i)))
            return run.count == 1 && appeal_wins(pass->appeal, orbit_at(pass, run, 0));
    return true;
}

/* Decides a run of orbits' numbers. The prover holds the clues kept before it and all after it. */
static void decide(struct pass *pass, struct list run)
{
    run = set_pinned_aside(pass, run);
    if (can_all_go(pass, run)) {
        for (int i = 0; i < run.count; i++)
            masked_grid_set(pass->puzzle, orbit_at(pass, run, i), false);
    } else if (run.count > 1) {
        const struct list front = {run.items, run.count / 2};
        const struct list back = {run.items + front.count, run.count - front.count};
        prover_push(pass->prover);
        add_kept(pass, back);
        decide(pass, front);
        prover_pop(pass->prover);
        add_kept(pass, front);
        decide(pass, back);
    } else if (!pass->appeal.can_go) { /* which may take what the rules would keep */
        add_kept(pass, run);
        prover_pin(pass->prover, pass->puzzle->kept, pass->pinned);
    }
}

static bool pass_by_halves(struct masked_grid *puzzle, const struct orbits *clues,
                           passdoku_tier tier, struct appeal appeal)
{
    struct pass pass = {.clues = clues, .puzzle = puzzle, .appeal = appeal};
    if (!prover_start(&pass.prover, puzzle, tier, highest((uint64_t)clues->count)))
        return false;
    uint16_t numbers[MAX_CELLS];
    for (int i = 0; i < clues->count; i++)
        numbers[i] = (uint16_t)i;
    decide(&pass, (struct list){numbers, clues->count});
    prover_finish(pass.prover);
    passdoku_wipe(numbers, (size_t)clues->count * sizeof *numbers);
    passdoku_wipe(pass.pinned, (size_t)puzzle->layout->cells);
    return true;
}

bool dig_pass(struct masked_grid *puzzle, struct orbits *clues, passdoku_tier tier,
              struct appeal appeal)
{
    masked_grid_set(puzzle, orbit_cells(clues, 0, clues->count), true);
    if (!pass_nine(puzzle, clues, tier, appeal) && !pass_small(puzzle, clues, tier, appeal) &&
        !pass_by_halves(puzzle, clues, tier, appeal))
        return false;
    orbits_keep(clues, puzzle->kept);
    return true;
}

bool dig(struct masked_grid *puzzle, const uint16_t *order)
{
    struct orbits clues;
    orbits_in_order(&clues, puzzle->layout, PASSDOKU_SYMMETRY_NONE, order);
    const bool done = dig_pass(puzzle, &clues, PASSDOKU_TIER_NONE, (struct appeal){0});
    orbits_wipe(&clues, puzzle->layout);
    return done;
}
