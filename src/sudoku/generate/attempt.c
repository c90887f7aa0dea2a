#include "sudoku/generate/attempt.h"

#include "sudoku/generate/dig.h"
#include "sudoku/generate/finish.h"
#include "sudoku/solve/uniqueness.h"

static bool has_memory(struct attempt *attempt, bool enough)
{
    if (!enough)
        attempt->status = PASSDOKU_NO_MEMORY;
    return enough;
}

static bool finishes(struct attempt *attempt, passdoku_tier tier)
{
    bool finished = false;
    has_memory(attempt, tier_finishes(&finished, attempt->grid, tier));
    return finished;
}

static bool stays_unique_without(struct attempt *attempt, struct list orbit)
{
    uint8_t cells[MAX_CELLS];
    const struct query query = {masked_grid_view(cells, attempt->grid, VIEW_PUZZLE),
                                .keep_going = context_keeps_going, .user = attempt->context,
                                .fallback = attempt->fallback};
    bool spare = false;
    if (!attempt->status)
        attempt->status = is_spare(&spare, &query, orbit);
    return spare;
}

static bool solver_agrees(void *attempt, struct list orbit)
{
    return stays_unique_without(attempt, orbit);
}

/* What a tier finishes is unique, and the 9×9 solver says no far sooner than the rules can. */
static bool solver_and_tier_agree(void *user, struct list orbit)
{
    struct attempt *attempt = user;
    if (!stays_unique_without(attempt, orbit))
        return false;
    masked_grid_set(attempt->grid, orbit, false);
    const bool finished = finishes(attempt, attempt->recipe->difficulty);
    masked_grid_set(attempt->grid, orbit, true);
    return finished;
}

static void pass(struct attempt *attempt, passdoku_tier tier)
{
    const passdoku_layout *layout = attempt->grid->layout;
    struct second_test second_test = {.user = attempt};
    if (tier == PASSDOKU_TIER_EXTREME)
        second_test.can_go = solver_agrees;
    else if (tier > PASSDOKU_TIER_EASY && layout->plain && layout->symbols == 9)
        second_test.can_go = solver_and_tier_agree;
    has_memory(attempt, dig_pass(attempt->grid, &attempt->clues,
                                 second_test.can_go ? PASSDOKU_TIER_NONE : tier, second_test));
}

static bool is_minimal(struct attempt *attempt)
{
    for (int i = 0; i < attempt->clues.count; i++)
        if (stays_unique_without(attempt, orbit_cells(&attempt->clues, i, 1)))
            return false;
    return true;
}

/* Returns whether the puzzle has the tier that is asked for, if any. */
static bool dig_to_tier(struct attempt *attempt, bool is_first)
{
    const passdoku_tier tier = attempt->recipe->difficulty;
    if (tier <= PASSDOKU_TIER_EASY || is_first)
        pass(attempt, tier == PASSDOKU_TIER_EASY ? PASSDOKU_TIER_EASY : PASSDOKU_TIER_NONE);
    if (tier == PASSDOKU_TIER_NONE && attempt->recipe->minimal)
        pass(attempt, PASSDOKU_TIER_EXTREME);
    if (tier > PASSDOKU_TIER_EASY) {
        const int before = attempt->clues.count;
        pass(attempt, tier);
        const bool singles_finish = attempt->clues.count == before;
        if ((singles_finish && tier > PASSDOKU_TIER_MEDIUM) || finishes(attempt, tier - 1))
            return false;
    }
    /* The tier needs every clue that is left, so a last pass that took one would raise it. */
    return !attempt->recipe->minimal || tier == PASSDOKU_TIER_NONE ||
           tier == PASSDOKU_TIER_EXTREME || is_minimal(attempt);
}

static void reach_goal(struct attempt *attempt)
{
    const struct recipe *recipe = attempt->recipe;
    const passdoku_tier tier = recipe->difficulty;
    const int floor = tier == PASSDOKU_TIER_EASY ? (4 * attempt->grid->layout->cells + 8) / 9 : 0;
    const struct goal goal = {recipe->clues ? recipe->clues : floor, .exact = recipe->clues};
    if (goal.clues && !recipe->minimal)
        has_memory(attempt, give_back(attempt->grid, &attempt->all, goal,
                                      tier > PASSDOKU_TIER_EASY ? tier - 1 : PASSDOKU_TIER_NONE));
}

bool attempt_dig(struct attempt *attempt, bool is_first)
{
    const bool fits = dig_to_tier(attempt, is_first);
    if (fits && !attempt->status)
        reach_goal(attempt);
    return fits;
}
