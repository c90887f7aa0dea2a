#include "cli/options/series.h"

#include <inttypes.h>
#include <stdlib.h>
#include <strings.h>
#include <time.h>

#include "cli/options/choices.h"
#include "cli/options/printed.h"
#include "cli/options/shape.h"

/* ---- From --recipe ---- */

static void take_line(struct recipe_run *run, const struct call *call, const char *line,
                      const passdoku_layout *own)
{
    passdoku_context *context = call->context;
    passdoku_recipe *recipe;
    must(context, passdoku_recipe_parse(context, &recipe, &run->first, line), NULL);
    if (!passdoku_recipe_layout(recipe) && !own)
        die(EXIT_TROUBLE, "this recipe has a layout of its own; give that file with --layout");
    if (!passdoku_recipe_layout(recipe))
        must(context, passdoku_recipe_set_layout(context, recipe, own), call->values[OPT_LAYOUT]);
    const passdoku_series_options options = {.recipe = passdoku_recipe_get_options(recipe)};
    must(context, passdoku_series_new(context, &run->stages, &options), NULL);
    passdoku_recipe_free(recipe);
}

static void take_lines(struct series *series, const struct call *call,
                       const passdoku_symbols *symbols, uint64_t most)
{
    passdoku_layout *own = call_own_layout(call, 0);
    bool needs_own = false;
    for (size_t i = 0; i < series->run_count; i++) {
        struct recipe_run *run = &series->runs[i];
        take_line(run, call, passdoku_recipe_list_line(call->recipes, i), own);
        const passdoku_recipe_options options = passdoku_recipe_get_options(run_recipe(run));
        must_have_symbols_for(symbols, options.box.rows * options.box.columns);
        needs_own |= options.layout != NULL;

        run->start = series->count;
        run->count = call_recipe_count(call, i, most);
        must_have_numbers(run->first, run->count);
        if (run->count > most - series->count)
            die(EXIT_TROUBLE, "--recipe asks for over %" PRIu64 ", which is the most here", most);
        series->count += run->count;
    }
    if (own && !needs_own)
        die(EXIT_TROUBLE, "%s: this is not the layout that the recipe names",
            call->values[OPT_LAYOUT]);
    passdoku_layout_free(own);
}

/* ---- From the other options ---- */

static int chosen(const struct call *call, enum option option)
{
    const struct choices choices = choices_of(option);
    return call_choice(call, option, choices.words, 0);
}

static void take_lists(passdoku_series_options *options, const struct call *call)
{
    passdoku_context *context = call->context;
    const char *tiers = call->values[OPT_DIFFICULTY], *clues = call->values[OPT_CLUES];
    if (tiers)
        must(context, passdoku_series_parse_tiers(context, options, tiers), "--difficulty");
    if (clues)
        must(context, passdoku_series_parse_clues(context, options, clues), "--clues");
}

static uint64_t first_date(const struct call *call)
{
    const char *text = call->values[OPT_DATE];
    uint64_t date;
    if (strcasecmp(text, "today") != 0)
        must(call->context, passdoku_date_parse(call->context, &date, text), "--date");
    else if (!(date = passdoku_date_of_time(time(NULL))))
        die(EXIT_TROUBLE, "this machine's clock tells no date; give one, such as 2027-01-31");
    return date;
}

/* Without --count, each stage gets one puzzle. */
static uint64_t shared_count(const struct call *call, const passdoku_series *stages, uint64_t most)
{
    const uint64_t count =
        call_number(call, OPT_COUNT, (uint64_t)passdoku_series_stages(stages), most);
    if (count > most)
        die(EXIT_TROUBLE, "--clues lists over %" PRIu64 " counts; choose fewer by --count", most);
    const unsigned listed = (unsigned)passdoku_series_tiers(stages);
    if (count < listed)
        die(EXIT_TROUBLE, "--difficulty lists %u tiers, so --count must be at least %u", listed,
            listed);
    return count;
}

static void take_options(struct series *series, const struct call *call,
                         const passdoku_symbols *symbols, uint64_t most)
{
    const int size = call_size(call, symbols);
    passdoku_layout *own = call_own_layout(call, size);
    const struct variant variant = call_variant(call);
    passdoku_series_options options = {.recipe = {.variant = variant.names, .layout = own}};
    options.recipe.box = call_box(call, passdoku_box_squarest(size ? size : 9));
    options.recipe.standard_base = chosen(call, OPT_BASE);
    options.recipe.minimal = given(call, OPT_MINIMAL);
    options.recipe.symmetry = (passdoku_symmetry)chosen(call, OPT_SYMMETRY);
    take_lists(&options, call);

    struct recipe_run *run = series->runs;
    /* With a layout, what passes this check and still fails is the fault of its file. */
    if (own)
        must(call->context, passdoku_recipe_check(call->context, &options.recipe), NULL);
    must(call->context, passdoku_series_new(call->context, &run->stages, &options),
         call->values[OPT_LAYOUT]);
    passdoku_layout_free(own);

    run->first = series->dated ? first_date(call) : call_number(call, OPT_NUMBER, 1, UINT64_MAX);
    run->count = series->count = shared_count(call, run->stages, most);
    if (series->dated && !series_number(series, run->count - 1))
        die(EXIT_TROUBLE, "--count goes past the last date, 9999-12-31");
    must_have_numbers(run->first, run->count);
}

struct series call_series(const struct call *call, const passdoku_symbols *symbols, uint64_t most)
{
    call_excludes(call, OPT_DATE, (enum option[]){OPT_NUMBER, OPT_RECIPE, OPT_END});
    call_excludes(call, OPT_RECIPE,
                  (enum option[]){OPT_SIZE, OPT_BOX, OPT_VARIANT, OPT_NUMBER, OPT_BASE,
                                  OPT_DIFFICULTY, OPT_SYMMETRY, OPT_CLUES, OPT_MINIMAL, OPT_END});
    struct series series = {.dated = given(call, OPT_DATE)};
    series.run_count = call->recipes ? passdoku_recipe_list_size(call->recipes) : 1;
    series.runs = calloc(series.run_count, sizeof *series.runs);
    must_have_memory(series.runs);
    (call->recipes ? take_lines : take_options)(&series, call, symbols, most);
    return series;
}

/* ---- Its puzzles ---- */

static int compare_index(const void *key, const void *item)
{
    const uint64_t index = *(const uint64_t *)key;
    const struct recipe_run *run = item;
    return index < run->start ? -1 : index - run->start >= run->count;
}

static const struct recipe_run *run_of(const struct series *series, uint64_t index)
{
    return bsearch(&index, series->runs, series->run_count, sizeof *series->runs, compare_index);
}

const passdoku_recipe *series_recipe(const struct series *series, uint64_t index)
{
    const struct recipe_run *run = run_of(series, index);
    return passdoku_series_recipe(
        run->stages, passdoku_series_stage_of(run->stages, index - run->start, run->count));
}

uint64_t series_number(const struct series *series, uint64_t index)
{
    const struct recipe_run *run = run_of(series, index);
    return series->dated ? passdoku_date_after(run->first, index)
                         : run->first + (index - run->start);
}

const passdoku_recipe *run_recipe(const struct recipe_run *run)
{
    return passdoku_series_recipe(run->stages, passdoku_series_stages(run->stages) - 1);
}

void series_free(struct series *series)
{
    for (size_t i = 0; i < series->run_count; i++)
        passdoku_series_free(series->runs[i].stages);
    free(series->runs);
}

void must_have_numbers(uint64_t first, uint64_t count)
{
    if (count - 1 > UINT64_MAX - first)
        die(EXIT_TROUBLE, "--count goes past the last number, %" PRIu64, UINT64_MAX);
}
