/*
 * An orbit may go if the rules deduce it from the clues kept before it and all those after it.
 * Neighbours in the order are tested against nearly the same clues, so the order is halved again
 * and again, and what the tests of one part have in common is deduced once for all of them.
 */
#include "generate/dig.h"

#include "generate/dig_nine.h"
#include "generate/dig_small.h"
#include "rules/prover.h"

struct pass {
    struct prover prover;
    const struct orbits *clues;
    struct puzzle *puzzle;
    struct appeal appeal;
};

/* Decides a run of orbits. The prover holds the clues kept before it and all those after. */
static void decide(const struct pass *pass, int first, int count)
{
    const struct list run = orbit_cells(pass->clues, first, count);
    if (prover_reaches(pass->prover, run) || (count == 1 && appeal_wins(pass->appeal, run))) {
        puzzle_set(pass->puzzle, run, false);
        return;
    }
    if (count == 1)
        return;
    const int half = count / 2;
    const struct list front = orbit_cells(pass->clues, first, half);

    prover_push(pass->prover);
    for (int i = front.count; i < run.count; i++)
        prover_add(pass->prover, run.items[i]);
    decide(pass, first, half);
    prover_pop(pass->prover);

    for (int i = 0; i < front.count; i++)
        if (pass->puzzle->kept[run.items[i]])
            prover_add(pass->prover, run.items[i]);
    decide(pass, first + half, count - half);
}

static bool pass_by_halves(struct puzzle *puzzle, const struct orbits *clues, enum tier tier,
                           struct appeal appeal)
{
    struct pass pass = {.clues = clues, .puzzle = puzzle, .appeal = appeal};
    if (!prover_start(&pass.prover, puzzle, tier, highest((uint64_t)clues->count)))
        return false;
    decide(&pass, 0, clues->count);
    prover_finish(pass.prover);
    return true;
}

bool dig_pass(struct puzzle *puzzle, struct orbits *clues, enum tier tier, struct appeal appeal)
{
    puzzle_set(puzzle, orbit_cells(clues, 0, clues->count), true);
    if (!pass_nine(puzzle, clues, tier, appeal) && !pass_small(puzzle, clues, tier, appeal) &&
        !pass_by_halves(puzzle, clues, tier, appeal))
        return false;
    orbits_keep(clues, puzzle->kept);
    return true;
}

bool dig(struct puzzle *puzzle, const uint16_t *order)
{
    struct orbits clues;
    orbits_in_order(&clues, puzzle->layout, SYMMETRY_NONE, order);
    const bool done = dig_pass(puzzle, &clues, TIER_NONE, (struct appeal){0});
    orbits_wipe(&clues, puzzle->layout);
    return done;
}
