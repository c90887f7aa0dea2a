#include "cli/options/series.h"

#include <inttypes.h>

#include "cli/options/shape.h"
#include "sudoku/generate/recipe_check.h"
#include "sudoku/generate/recipe_parse.h"

static struct recipe recipe_of_options(const struct call *call, passdoku_box fallback,
                                       const passdoku_layout *own)
{
    struct recipe recipe = {
        .kind = RECIPE_SUDOKU,
        .box = call_box(call, fallback),
        .number = call_number(call, OPT_NUMBER, 1, UINT64_MAX),
        .base = (enum base)call_choice(call, OPT_BASE, base_names, BASE_MIXED),
        .clues = (int)call_number(call, OPT_CLUES, 0, MAX_CELLS),
        .minimal = given(call, OPT_MINIMAL),
        .symmetry = (passdoku_symmetry)call_choice(call, OPT_SYMMETRY, symmetry_names,
                                                   PASSDOKU_SYMMETRY_NONE),
        .has_layout = own,
    };
    variant_parse(call->context, &recipe.variant, call_variant(call).names);
    must_have_memory(!own || layout_hash(recipe.layout, own));
    return recipe;
}

static void take_tiers(struct series *series, const struct call *call)
{
    for (const char *list = call->values[OPT_DIFFICULTY]; list;) {
        if (series->stages == MAX_STAGES)
            die(EXIT_TROUBLE, "--difficulty lists over %d tiers", MAX_STAGES);
        const int choice =
            call_next_choice(call, OPT_DIFFICULTY, tier_names + PASSDOKU_TIER_EASY, &list);
        series->tiers[series->stages++] = (passdoku_tier)(PASSDOKU_TIER_EASY + choice);
    }
    if (!given(call, OPT_COUNT))
        series->count = (uint64_t)MAX(series->stages, 1);
    if (series->count < (uint64_t)series->stages)
        die(EXIT_TROUBLE, "--difficulty lists %d tiers, so --count must be at least %d",
            series->stages, series->stages);
}

/* It checks each tier, so that the last does not fail when all others are made. */
static void lay_out(struct series *series, const struct call *call)
{
    for (int stage = MAX(series->stages, 1); stage-- > 0;) {
        if (series->stages)
            series->first.difficulty = series->tiers[stage];
        must(call->context, recipe_check(call->context, &series->first), NULL);
        passdoku_layout_free(series->layout);
        must(call->context,
             recipe_layout(call->context, &series->layout, &series->first, series->own),
             call->values[OPT_LAYOUT]);
    }
}

/* The first stages take what is left over. */
struct recipe series_recipe(const struct series *series, uint64_t index)
{
    struct recipe recipe = series->first;
    recipe.number += index;
    const uint64_t stages = (uint64_t)series->stages;
    for (uint64_t stage = 0, start = 0; stage < stages && start <= index; stage++) {
        recipe.difficulty = series->tiers[stage];
        start += series->count / stages + (stage < series->count % stages);
    }
    return recipe;
}

void must_have_numbers(uint64_t first, uint64_t count)
{
    if (count - 1 > UINT64_MAX - first)
        die(EXIT_TROUBLE, "--count goes past the last number, %" PRIu64, UINT64_MAX);
}

struct series call_series(const struct call *call, const passdoku_symbols *symbols, uint64_t most)
{
    call_excludes(call, OPT_RECIPE,
                  (enum option[]){OPT_SIZE, OPT_BOX, OPT_VARIANT, OPT_NUMBER, OPT_BASE,
                                  OPT_DIFFICULTY, OPT_SYMMETRY, OPT_CLUES, OPT_MINIMAL, OPT_END});
    struct series series = {.count = call_number(call, OPT_COUNT, 1, most)};
    if (given(call, OPT_RECIPE)) {
        must(call->context, recipe_parse(call->context, &series.first, call->values[OPT_RECIPE]),
             NULL);
        must_have_symbols_for(symbols, box_symbols(series.first.box));
        series.own = call_own_layout(call, 0);
        if (series.first.has_layout && !series.own)
            die(EXIT_TROUBLE, "this recipe has a layout of its own; give that file with --layout");
    } else {
        const int size = call_size(call, symbols);
        series.own = call_own_layout(call, size);
        series.first = recipe_of_options(call,
                                         box_squarest(series.own ? series.own->symbols
                                                      : size     ? size
                                                                 : 9),
                                         series.own);
    }
    take_tiers(&series, call);
    lay_out(&series, call);
    must_have_numbers(series.first.number, series.count);
    return series;
}

void series_free(struct series *series)
{
    passdoku_layout_free(series->layout);
    passdoku_layout_free(series->own);
}
