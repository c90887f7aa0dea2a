/* Which options a recipe may join, and how long a dig tries to meet them. Format 1 fixes both. */
#include "seed/recipe.h"

enum { LARGEST_EXTREME = 16, LARGEST_MINIMAL = 25 };

/* The fewest clues of any puzzle, as exhaustive searches found, and the fewest that digs reach. */
static const struct {
    int fewest, reached;
} records[] = {[4] = {4, 4}, [6] = {8, 9}, [8] = {14, 17}, [9] = {17, 22}};

static int next_allowed(const struct recipe *recipe)
{
    int clues = recipe->clues;
    while (!symmetry_allows(recipe->symmetry, box_symbols(recipe->box), clues))
        clues++;
    return clues;
}

static passdoku_status check_clues(passdoku_context *context, const struct recipe *recipe)
{
    const int n = box_symbols(recipe->box), clues = recipe->clues;
    if (clues > n * n)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "a %dx%d has only %d cells, so no %d clues", n,
                    n, n * n, clues);
    if (n < (int)COUNT(records) && clues < records[n].fewest)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "no %dx%d with fewer than %d clues has one solution; with no other option, "
                    "%d to %d can be made",
                    n, n, records[n].fewest, records[n].reached, n * n);
    if (clues < n - 1) /* two symbols would have no clue, and could be exchanged */
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "no %dx%d with %d clues has one solution; ask for no number, and the dig shows "
                    "how few it reaches",
                    n, n, clues);
    if (!symmetry_allows(recipe->symmetry, n, clues))
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "no %dx%d with the symmetry %s has %d clues; the next count that fits is %d", n,
                    n, symmetry_names[recipe->symmetry], clues, next_allowed(recipe));
    return PASSDOKU_OK;
}

passdoku_status recipe_check(passdoku_context *context, const struct recipe *recipe)
{
    const int n = box_symbols(recipe->box);
    const enum tier tier = recipe->difficulty;
    if (n == 4 && tier > TIER_EASY)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "no 4x4 is %s, since hidden singles finish them all; ask for easy, or for "
                    "size 6 or more",
                    tier_names[tier]);
    if (n > LARGEST_EXTREME && tier == TIER_EXTREME)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "extreme goes up to size %d, since it needs a complete search for each clue; "
                    "the hardest at size %d is expert",
                    LARGEST_EXTREME, n);
    if (n > LARGEST_MINIMAL && recipe->minimal)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "minimal goes up to size %d, since it needs a complete search for each clue, "
                    "which at size %d may never end",
                    LARGEST_MINIMAL, n);
    if (n > LARGEST_EXTREME && recipe->minimal && tier)
        return FAIL(
            context, PASSDOKU_BAD_ARGUMENT,
            "above size %d, a minimal puzzle is hardly ever %s; ask for just one of the two",
            LARGEST_EXTREME, tier_names[tier]);
    if (n > LARGEST_EXTREME && recipe->minimal && recipe->clues)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "above size %d, minimal takes too long to try for a number of clues; ask for "
                    "just one of the two",
                    LARGEST_EXTREME);
    return recipe->clues ? check_clues(context, recipe) : PASSDOKU_OK;
}

struct patience recipe_patience(const struct recipe *recipe)
{
    const int n = box_symbols(recipe->box);
    return n <= 6    ? (struct patience){100000, 5000}
           : n <= 9  ? (struct patience){10000, 100000}
           : n <= 12 ? (struct patience){2000, 5000}
           : n <= 16 ? (struct patience){400, 5000}
           : n <= 25 ? (struct patience){150, 5000}
                     : (struct patience){60, 5000};
}
