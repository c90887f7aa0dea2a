#include "cli/series.h"

#include <inttypes.h>

#include "base/scan.h"
#include "cli/format.h"
#include "cli/layout_options.h"

/* A layout of the user's own needs no boxes, so its size may be prime. */
static struct box box_of_count(const struct call *call, uint64_t size, const char *where)
{
    struct box box;
    if (given(call, OPT_LAYOUT) && size >= MIN_SYMBOLS && size <= MAX_SYMBOLS)
        return box_squarest((int)size);
    must(call->context, box_of_size(call->context, &box, size), where);
    return box;
}

struct box call_box(const struct call *call, struct box fallback)
{
    call_excludes(call, OPT_SIZE, (enum option[]){OPT_BOX, OPT_END});
    const char *size_text = call->values[OPT_SIZE], *box_text = call->values[OPT_BOX];
    struct box box = fallback;
    uint64_t size;
    if (size_text) {
        if (!scan_number(&size_text, &size) || *size_text)
            die(EXIT_TROUBLE, "--size needs a number of symbols, such as 9 or 49, not \"%s\"",
                call->values[OPT_SIZE]);
        box = box_of_count(call, size, NULL);
    }
    if (box_text) {
        if (!scan_box(&box_text, &box) || *box_text)
            die(EXIT_TROUBLE, "--box needs rows and columns, such as 3x4, not \"%s\"",
                call->values[OPT_BOX]);
        must(call->context, box_check(call->context, box), NULL);
    }
    return box;
}

struct symbols call_symbols(const struct call *call, struct symbol_list *list)
{
    if (!given(call, OPT_SYMBOLS))
        return (struct symbols){0};
    must(call->context, symbols_parse_any(call->context, list, call->values[OPT_SYMBOLS]),
         "--symbols");
    if (!call_names_picture(call))
        must(call->context, symbols_must_read_back(call->context, symbols_of(list)), "--symbols");
    box_of_count(call, (uint64_t)list->count, "--symbols");
    return symbols_of(list);
}

static void must_have_symbols_for(struct symbols symbols, struct box box)
{
    if (symbols.count && symbols.count != box_symbols(box))
        die(EXIT_TROUBLE, "--symbols lists %d, but size %d needs %d", symbols.count,
            box_symbols(box), box_symbols(box));
}

int call_size(const struct call *call, struct symbols symbols)
{
    call_excludes(call, OPT_LAYOUT, (enum option[]){OPT_BOX, OPT_END});
    const struct box box = call_box(call, (struct box){0});
    if (box.rows)
        must_have_symbols_for(symbols, box);
    return box.rows ? box_symbols(box) : symbols.count;
}

static struct recipe recipe_of_options(const struct call *call, struct box fallback,
                                       const struct layout *own)
{
    struct recipe recipe = {
        .kind = RECIPE_SUDOKU,
        .box = call_box(call, fallback),
        .number = call_number(call, OPT_NUMBER, 1, UINT64_MAX),
        .base = (enum base)call_choice(call, OPT_BASE, base_names, BASE_MIXED),
        .clues = (int)call_number(call, OPT_CLUES, 0, MAX_CELLS),
        .minimal = given(call, OPT_MINIMAL),
        .symmetry = (enum symmetry)call_choice(call, OPT_SYMMETRY, symmetry_names, SYMMETRY_NONE),
        .variant = call_variant(call),
        .has_layout = own,
    };
    must_have_memory(!own || layout_hash(recipe.layout, own));
    return recipe;
}

static void take_tiers(struct series *series, const struct call *call)
{
    for (const char *list = call->values[OPT_DIFFICULTY]; list;) {
        if (series->stages == MAX_STAGES)
            die(EXIT_TROUBLE, "--difficulty lists over %d tiers", MAX_STAGES);
        const int choice = call_next_choice(call, OPT_DIFFICULTY, tier_names + TIER_EASY, &list);
        series->tiers[series->stages++] = (enum tier)(TIER_EASY + choice);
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
        layout_free(series->layout);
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

struct series call_series(const struct call *call, struct symbols symbols, uint64_t most)
{
    call_excludes(call, OPT_RECIPE,
                  (enum option[]){OPT_SIZE, OPT_BOX, OPT_VARIANT, OPT_NUMBER, OPT_BASE,
                                  OPT_DIFFICULTY, OPT_SYMMETRY, OPT_CLUES, OPT_MINIMAL, OPT_END});
    struct series series = {.count = call_number(call, OPT_COUNT, 1, most)};
    if (given(call, OPT_RECIPE)) {
        must(call->context, recipe_parse(call->context, &series.first, call->values[OPT_RECIPE]),
             NULL);
        must_have_symbols_for(symbols, series.first.box);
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
    layout_free(series->layout);
    layout_free(series->own);
}
