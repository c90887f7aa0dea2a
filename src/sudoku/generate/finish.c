#include "sudoku/generate/finish.h"

#include "sudoku/generate/rules/propagator.h"

/* A prover that holds a puzzle's clues, and the cells that it must reach. */
struct trial {
    struct prover prover;
    uint16_t cells[MAX_CELLS];
    struct list empty;
};

static bool trial_start(struct trial *trial, const struct masked_grid *puzzle, passdoku_tier tier)
{
    if (!prover_start(&trial->prover, puzzle, tier, 1))
        return false;
    trial->empty = (struct list){trial->cells, 0};
    for (int cell = 0; cell < puzzle->layout->cells; cell++)
        if (puzzle->kept[cell])
            prover_add(trial->prover, cell);
        else
            trial->cells[trial->empty.count++] = (uint16_t)cell;
    return true;
}

bool tier_finishes(bool *finishes, const struct masked_grid *puzzle, passdoku_tier tier)
{
    struct trial trial;
    if (!trial_start(&trial, puzzle, tier))
        return false;
    *finishes = prover_reaches(trial.prover, trial.empty);
    prover_finish(trial.prover);
    return true;
}

static bool finishes_with(const struct trial *trial, struct list more)
{
    for (int i = 0; i < more.count; i++)
        prover_add(trial->prover, more.items[i]);
    return prover_reaches(trial->prover, trial->empty);
}

/* Takes the orbit into the trial, unless the rules would then finish the puzzle. */
static bool admit(const struct trial *trial, struct list orbit)
{
    prover_push(trial->prover);
    const bool finishes = finishes_with(trial, orbit);
    prover_pop(trial->prover);
    return !finishes && !finishes_with(trial, orbit);
}

bool give_back(struct masked_grid *puzzle, const struct orbits *orbits, struct goal goal,
               passdoku_tier too_easy)
{
    struct trial trial;
    if (too_easy && !trial_start(&trial, puzzle, too_easy))
        return false;
    if (too_easy) /* a push needs all that follows from the clues */
        prover_reaches(trial.prover, trial.empty);

    int lacking = goal.clues - masked_grid_clues(puzzle);
    for (int i = orbits->count - 1; i >= 0 && lacking > 0; i--) {
        const struct list orbit = orbit_cells(orbits, i, 1);
        if (puzzle->kept[orbit.items[0]] || (goal.exact && orbit.count > lacking) ||
            (too_easy && !admit(&trial, orbit)))
            continue;
        masked_grid_set(puzzle, orbit, true);
        lacking -= orbit.count;
    }
    if (too_easy)
        prover_finish(trial.prover);
    return true;
}
