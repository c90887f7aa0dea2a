#include "sudoku/generate/finish.h"

#include "sudoku/generate/rules/propagator.h"

/* A propagator that holds a puzzle's clues, and the cells that it must reach. */
struct trial {
    struct propagator propagator;
    uint16_t cells[MAX_CELLS];
    struct list empty;
};

static bool trial_start(struct trial *trial, const struct masked_grid *grid, passdoku_tier tier)
{
    if (!propagator_start(&trial->propagator, grid, tier, 1))
        return false;
    trial->empty = (struct list){trial->cells, 0};
    for (int cell = 0; cell < grid->layout->cells; cell++)
        if (grid->kept[cell])
            propagator_add(trial->propagator, cell);
        else
            trial->cells[trial->empty.count++] = (uint16_t)cell;
    return true;
}

bool tier_finishes(bool *finishes, const struct masked_grid *grid, passdoku_tier tier)
{
    struct trial trial;
    if (!trial_start(&trial, grid, tier))
        return false;
    *finishes = propagator_reaches(trial.propagator, trial.empty);
    propagator_finish(trial.propagator);
    return true;
}

static bool finishes_with(const struct trial *trial, struct list more)
{
    for (int i = 0; i < more.count; i++)
        propagator_add(trial->propagator, more.items[i]);
    return propagator_reaches(trial->propagator, trial->empty);
}

/* Takes the orbit into the trial, unless the rules would then finish the puzzle. */
static bool admit(const struct trial *trial, struct list orbit)
{
    propagator_push(trial->propagator);
    const bool finishes = finishes_with(trial, orbit);
    propagator_pop(trial->propagator);
    return !finishes && !finishes_with(trial, orbit);
}

bool give_back(struct masked_grid *grid, const struct orbits *orbits, struct goal goal,
               passdoku_tier too_easy)
{
    struct trial trial;
    if (too_easy && !trial_start(&trial, grid, too_easy))
        return false;
    if (too_easy) /* a push needs all that follows from the clues */
        propagator_reaches(trial.propagator, trial.empty);

    int lacking = goal.clues - masked_grid_clues(grid);
    for (int i = orbits->count - 1; i >= 0 && lacking > 0; i--) {
        const struct list orbit = orbit_cells(orbits, i, 1);
        if (grid->kept[orbit.items[0]] || (goal.exact && orbit.count > lacking) ||
            (too_easy && !admit(&trial, orbit)))
            continue;
        masked_grid_set(grid, orbit, true);
        lacking -= orbit.count;
    }
    if (too_easy)
        propagator_finish(trial.propagator);
    return true;
}
