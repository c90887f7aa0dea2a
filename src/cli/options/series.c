#include "cli/options/series.h"

#include <inttypes.h>

#include "cli/options/choices.h"
#include "cli/options/shape.h"

static void take_line(struct series *series, const struct call *call,
                      const passdoku_symbols *symbols)
{
    passdoku_recipe *recipe;
    must(call->context,
         passdoku_recipe_parse(call->context, &recipe, &series->first, call->values[OPT_RECIPE]),
         NULL);
    series->recipes[series->stages++] = recipe;
    const passdoku_box box = passdoku_recipe_get_options(recipe).box;
    must_have_symbols_for(symbols, box.rows * box.columns);

    passdoku_layout *own = call_own_layout(call, 0);
    if (own)
        must(call->context, passdoku_recipe_set_layout(call->context, recipe, own),
             call->values[OPT_LAYOUT]);
    if (!passdoku_recipe_layout(recipe))
        die(EXIT_TROUBLE, "this recipe has a layout of its own; give that file with --layout");
    passdoku_layout_free(own);
}

/* Also sets the number of stages, which is that of the puzzles unless --count says otherwise. */
static void take_tiers(passdoku_tier tiers[MAX_STAGES], struct series *series,
                       const struct call *call)
{
    const struct choices names = choices_of(OPT_DIFFICULTY);
    int count = 0;
    tiers[0] = PASSDOKU_TIER_NONE;
    for (const char *list = call->values[OPT_DIFFICULTY]; list;) {
        if (count == MAX_STAGES)
            die(EXIT_TROUBLE, "--difficulty lists over %d tiers", MAX_STAGES);
        const int choice = call_next_choice(call, OPT_DIFFICULTY, names.words, &list);
        tiers[count++] = (passdoku_tier)(PASSDOKU_TIER_EASY + choice);
    }
    series->stages = MAX(count, 1);
    if (!given(call, OPT_COUNT))
        series->count = (uint64_t)series->stages;
    if (series->count < (uint64_t)count)
        die(EXIT_TROUBLE, "--difficulty lists %d tiers, so --count must be at least %d", count,
            count);
}

static int chosen(const struct call *call, enum option option)
{
    const struct choices choices = choices_of(option);
    return call_choice(call, option, choices.words, 0);
}

static void take_options(struct series *series, const struct call *call,
                         const passdoku_symbols *symbols)
{
    const int size = call_size(call, symbols);
    passdoku_layout *own = call_own_layout(call, size);
    passdoku_recipe_options options = {.layout = own};
    options.box = call_box(call, passdoku_box_squarest(size ? size : 9));
    series->first = call_number(call, OPT_NUMBER, 1, UINT64_MAX);
    options.standard_base = chosen(call, OPT_BASE);
    options.clues = (int)call_number(call, OPT_CLUES, 0, PASSDOKU_MAX_CELLS);
    options.minimal = given(call, OPT_MINIMAL);
    options.symmetry = (passdoku_symmetry)chosen(call, OPT_SYMMETRY);
    const struct variant variant = call_variant(call);
    options.variant = variant.names;

    passdoku_tier tiers[MAX_STAGES];
    take_tiers(tiers, series, call);
    for (int stage = series->stages; stage-- > 0;) {
        options.difficulty = tiers[stage];
        /* What passes the check and still fails is the fault of the layout's file. */
        must(call->context, passdoku_recipe_check(call->context, &options), NULL);
        must(call->context, passdoku_recipe_new(call->context, &series->recipes[stage], &options),
             call->values[OPT_LAYOUT]);
    }
    passdoku_layout_free(own);
}

struct series call_series(const struct call *call, const passdoku_symbols *symbols, uint64_t most)
{
    call_excludes(call, OPT_RECIPE,
                  (enum option[]){OPT_SIZE, OPT_BOX, OPT_VARIANT, OPT_NUMBER, OPT_BASE,
                                  OPT_DIFFICULTY, OPT_SYMMETRY, OPT_CLUES, OPT_MINIMAL, OPT_END});
    struct series series = {.count = call_number(call, OPT_COUNT, 1, most)};
    (given(call, OPT_RECIPE) ? take_line : take_options)(&series, call, symbols);
    must_have_numbers(series.first, series.count);
    return series;
}

/* The first stages take what is left over. */
const passdoku_recipe *series_recipe(const struct series *series, uint64_t index)
{
    const uint64_t stages = (uint64_t)series->stages;
    uint64_t stage = 0;
    for (uint64_t end = 0; stage + 1 < stages; stage++) {
        end += series->count / stages + (stage < series->count % stages);
        if (index < end)
            break;
    }
    return series->recipes[stage];
}

void series_free(struct series *series)
{
    for (int stage = 0; stage < series->stages; stage++)
        passdoku_recipe_free(series->recipes[stage]);
}

void must_have_numbers(uint64_t first, uint64_t count)
{
    if (count - 1 > UINT64_MAX - first)
        die(EXIT_TROUBLE, "--count goes past the last number, %" PRIu64, UINT64_MAX);
}
