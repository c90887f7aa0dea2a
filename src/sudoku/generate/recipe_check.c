#include "sudoku/generate/recipe_check.h"

#include <stdio.h>
#include <string.h>

#include "sudoku/generate/constrained/check.h"
#include "sudoku/grid/own_layout.h"
#include "sudoku/grid/variant_layout.h"

enum { LARGEST_EXTREME = 16, LARGEST_EXTREME_CUBE = 6, LARGEST_MINIMAL = 25 };

/* The fewest clues of any puzzle, as exhaustive searches found, and the fewest that digs reach. */
static const struct {
    int fewest, reached;
} records[] = {[4] = {4, 4}, [6] = {8, 9}, [8] = {14, 17}, [9] = {17, 22}};

static int next_allowed(const struct recipe *recipe, const passdoku_layout *layout)
{
    int clues = recipe->clues;
    while (!symmetry_allows(layout, recipe->symmetry, clues))
        clues++;
    return clues;
}

/* `noun` is such as "9x9". */
static passdoku_status check_clues(passdoku_context *context, const struct recipe *recipe,
                                   const passdoku_layout *layout, const char *noun)
{
    const int n = layout->symbols, clues = recipe->clues;
    if (clues > layout->cells)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "a %s has only %d cells, so no %d clues", noun,
                    layout->cells, clues);
    if (layout->plain && n < (int)COUNT(records) && clues < records[n].fewest)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "no %s with fewer than %d clues has one solution; with no other option, "
                    "%d to %d can be made",
                    noun, records[n].fewest, records[n].reached, n * n);
    if (clues < n - 1) /* two symbols would have no clue, and could be exchanged */
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "no %s with %d clues has one solution; ask for no number, and the dig shows "
                    "how few it reaches",
                    noun, clues);
    if (!symmetry_allows(layout, recipe->symmetry, clues))
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "no %s with the symmetry %s has %d clues; the next count that fits is %d", noun,
                    symmetry_names[recipe->symmetry], clues, next_allowed(recipe, layout));
    return PASSDOKU_OK;
}

static passdoku_status check_plain_effort(passdoku_context *context, const struct recipe *recipe)
{
    const int n = box_symbols(recipe->box);
    const passdoku_tier tier = recipe->difficulty;
    if (n == 4 && tier > PASSDOKU_TIER_EASY)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "no 4x4 is %s, since hidden singles finish them all; ask for easy, or for "
                    "size 6 or more",
                    tier_names[tier]);
    if (n > LARGEST_EXTREME && tier == PASSDOKU_TIER_EXTREME)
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
    return PASSDOKU_OK;
}

/* More regions leave far fewer clues, which makes the complete search far slower. */
static passdoku_status check_variant_effort(passdoku_context *context, const struct recipe *recipe)
{
    const bool cube = recipe->variant & VARIANT_CUBE;
    const int largest = cube ? LARGEST_EXTREME_CUBE : LARGEST_EXTREME;
    if ((recipe->minimal || recipe->difficulty == PASSDOKU_TIER_EXTREME) &&
        box_symbols(recipe->box) > largest)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "in a %s, %s goes up to size %d, since it needs a complete search for each "
                    "clue; the hardest at this size is expert",
                    cube ? "cube" : "variant", recipe->minimal ? "minimal" : "extreme", largest);
    return PASSDOKU_OK;
}

static passdoku_status check_effort(passdoku_context *context, const struct recipe *recipe)
{
    if (recipe->named)
        return PASSDOKU_OK;
    return recipe_is_variant(recipe) ? check_variant_effort(context, recipe)
                                     : check_plain_effort(context, recipe);
}

/* The checks that depend on the layout. */
static passdoku_status recipe_fits(passdoku_context *context, const struct recipe *recipe,
                                   const passdoku_layout *layout)
{
    char noun[32] = "layout of this kind";
    if (layout->plain)
        snprintf(noun, sizeof noun, "%dx%d", layout->symbols, layout->symbols);
    if (recipe->symmetry && !symmetry_fits(layout, recipe->symmetry))
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "the outline of this layout lacks the symmetry %s; take another, or none",
                    symmetry_names[recipe->symmetry]);
    const passdoku_status status = check_effort(context, recipe);
    return status || !recipe->clues ? status : check_clues(context, recipe, layout, noun);
}

static passdoku_status own_layout(passdoku_context *context, passdoku_layout **layout,
                                  const struct recipe *recipe, const passdoku_layout *own)
{
    uint8_t hash[LAYOUT_HASH_SIZE];
    if (!own)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, NEEDS_OWN_LAYOUT);
    if (!layout_hash(hash, own))
        return FAIL_NO_MEMORY(context);
    if (!recipe->has_layout || memcmp(hash, recipe->layout, sizeof hash) != 0 ||
        own->symbols != box_symbols(recipe->box))
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "this is not the layout that the recipe names");
    return layout_with_extras(context, layout, own, recipe->variant);
}

passdoku_status recipe_layout(passdoku_context *context, passdoku_layout **layout,
                              const struct recipe *recipe, const passdoku_layout *own)
{
    passdoku_status status = PASSDOKU_OK;
    *layout = NULL;
    if (recipe->has_layout || own)
        status = own_layout(context, layout, recipe, own);
    else if (!(*layout = variant_layout(recipe->box, recipe->variant)))
        status = FAIL_NO_MEMORY(context);
    if (!status && (status = recipe_fits(context, recipe, *layout))) {
        passdoku_layout_free(*layout);
        *layout = NULL;
    }
    return status;
}

static passdoku_status check_own(passdoku_context *context, const struct recipe *recipe)
{
    const passdoku_box box = recipe->box;
    if (box.rows < 1 || box.columns > MAX_SYMBOLS / box.rows || box_symbols(box) < MIN_SYMBOLS ||
        !box_is_squarest(box))
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "a recipe with a layout has the squarest box of %d to %d symbols, not %dx%d",
                    MIN_SYMBOLS, MAX_SYMBOLS, box.rows, box.columns);
    return extras_check(context, box, recipe->variant);
}

passdoku_status recipe_check(passdoku_context *context, const struct recipe *recipe)
{
    if (recipe->named && check_named(context, recipe))
        return PASSDOKU_BAD_ARGUMENT;
    if (recipe->has_layout)
        return check_own(context, recipe);
    passdoku_status status = passdoku_box_check(context, recipe->box);
    if (!status)
        status = variant_check(context, recipe->box, recipe->variant);
    if (status)
        return status;
    if (!recipe->clues && !recipe->symmetry) /* only those depend on the cells */
        return check_effort(context, recipe);
    passdoku_layout *layout;
    status = recipe_layout(context, &layout, recipe, NULL);
    passdoku_layout_free(layout);
    return status;
}
