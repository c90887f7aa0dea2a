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
    struct propagator propagator;
    const struct orbits *clues;
    struct masked_grid *grid;
    struct second_test second_test;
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
        for (int j = 0; j < orbit.count && pass->grid->kept[orbit.items[j]]; j++)
            propagator_add(pass->propagator, orbit.items[j]);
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
        if (!propagator_reaches(pass->propagator, orbit_at(pass, run, i)))
            return run.count == 1 && second_test_passes(pass->second_test, orbit_at(pass, run, 0));
    return true;
}

/* Decides a run of orbits' numbers. The propagator holds the clues kept before it and all after it.
 */
static void decide(struct pass *pass, struct list run)
{
    run = set_pinned_aside(pass, run);
    if (can_all_go(pass, run)) {
        for (int i = 0; i < run.count; i++)
            masked_grid_set(pass->grid, orbit_at(pass, run, i), false);
    } else if (run.count > 1) {
        const struct list front = {run.items, run.count / 2};
        const struct list back = {run.items + front.count, run.count - front.count};
        propagator_push(pass->propagator);
        add_kept(pass, back);
        decide(pass, front);
        propagator_pop(pass->propagator);
        add_kept(pass, front);
        decide(pass, back);
    } else if (!pass->second_test.can_go) { /* which may take what the rules would keep */
        add_kept(pass, run);
        propagator_pin(pass->propagator, pass->grid->kept, pass->pinned);
    }
}

static bool pass_by_halves(struct masked_grid *grid, const struct orbits *clues, passdoku_tier tier,
                           struct second_test second_test)
{
    struct pass pass = {.clues = clues, .grid = grid, .second_test = second_test};
    if (!propagator_start(&pass.propagator, grid, tier, highest((uint64_t)clues->count)))
        return false;
    uint16_t numbers[MAX_CELLS];
    for (int i = 0; i < clues->count; i++)
        numbers[i] = (uint16_t)i;
    decide(&pass, (struct list){numbers, clues->count});
    propagator_finish(pass.propagator);
    passdoku_wipe(numbers, (size_t)clues->count * sizeof *numbers);
    passdoku_wipe(pass.pinned, (size_t)grid->layout->cells);
    return true;
}

bool dig_pass(struct masked_grid *grid, struct orbits *clues, passdoku_tier tier,
              struct second_test second_test)
{
    masked_grid_set(grid, orbit_cells(clues, 0, clues->count), true);
    if (!pass_nine(grid, clues, tier, second_test) && !pass_small(grid, clues, tier, second_test) &&
        !pass_by_halves(grid, clues, tier, second_test))
        return false;
    orbits_keep(clues, grid->kept);
    return true;
}

bool dig(struct masked_grid *grid, const uint16_t *order)
{
    struct orbits clues;
    orbits_in_order(&clues, grid->layout, PASSDOKU_SYMMETRY_NONE, order);
    const bool done = dig_pass(grid, &clues, PASSDOKU_TIER_NONE, (struct second_test){0});
    orbits_wipe(&clues, grid->layout);
    return done;
}
