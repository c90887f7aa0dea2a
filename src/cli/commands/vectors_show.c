#include "base/scan.h"
#include "cli/commands.h"
#include "cli/options/format.h"
#include "cli/options/printed.h"
#include "cli/options/series.h"
#include "cli/passphrase/secret.h"
#include "cli/progress.h"
#include "cli/tour/source.h"
#include "vectors/write/suite.h"

#define OWN_INPUT "a user's own input"

enum { MAX_SHOWN = 20 }; /* each vector stands alone, so each runs Argon2id */

static json_t *input_of(const struct call *call, const char *recipe)
{
    if (given(call, OPT_KEY))
        return recipe_input(secret_key(call), recipe);
    const struct typed *passphrase = secret_passphrase(call, false);
    return puzzle_input(
        key_input(passphrase->bytes, passphrase->size, call_salt(call), call_kdf(call)), recipe);
}

static void write_suite(const struct call *call, struct outfile *out, const char *type,
                        json_t *tests)
{
    struct buffer text = {0};
    passdoku_use_cadical(call->context);
    progress_follow_steps(call->context, "vectors");
    must(call->context, suite_write(call->context, &text, type, tests), NULL);
    for (size_t i = 0; i < json_array_size(tests); i++)
        if (!json_object_size(json_object_get(json_array_get(tests, i), "output")))
            say("vector %zu is invalid, since its recipe has no puzzle; generate says why", i + 1);
    json_decref(tests);
    outfile_put(out, &text);
    buffer_free(&text);
    outfile_close(out);
}

static void show_puzzles(const struct call *call)
{
    struct series series = call_series(call, NULL, MAX_SHOWN);
    check_key_options(call);
    struct outfile out;
    outfile_open(&out, call, OUT_PRIVATE);
    if (given(call, OPT_KEY_CHECK))
        secret_key(call); /* just to check it: each vector derives its own */

    json_t *tests = json_array();
    for (uint64_t i = 0; i < series.count; i++) {
        const passdoku_recipe *recipe = series_recipe(&series, i);
        char line[PASSDOKU_RECIPE_SIZE];
        passdoku_recipe_line(recipe, line, series_number(&series, i));
        suite_add(tests, NULL, OWN_INPUT,
                  with_layout(input_of(call, line), passdoku_recipe_get_options(recipe).layout));
    }
    write_suite(call, &out, given(call, OPT_KEY) ? "dig" : "puzzle", tests);
    series_free(&series);
}

static void show_tours(const struct call *call)
{
    call_excludes(call, OPT_RECIPE,
                  (enum option[]){OPT_SIZE, OPT_BOX, OPT_VARIANT, OPT_LAYOUT, OPT_DATE, OPT_BASE,
                                  OPT_DIFFICULTY, OPT_SYMMETRY, OPT_CLUES, OPT_MINIMAL, OPT_END});
    call_recipe_count(call, 0, MAX_SHOWN);
    struct tour_source source;
    struct outfile out;
    tour_source_open(&source, call, (passdoku_board){0});
    outfile_open(&out, call, OUT_PRIVATE);
    tour_source_prepare(&source, call);

    json_t *tests = json_array();
    for (uint64_t i = 0; i < source.count; i++, source.first.number++) {
        const char *line;
        must(call->context, passdoku_tour_recipe_spell(call->context, &line, &source.first), NULL);
        suite_add(tests, NULL, OWN_INPUT, recipe_input(source.key, line));
    }
    write_suite(call, &out, "tour", tests);
    tour_source_free(&source);
}

static void run(const struct call *call)
{
    const char *recipe = call->values[OPT_RECIPE];
    warn_of_ending(call, FORMAT_JSON);
    if (recipe && scan_literal(&recipe, TOUR_RECIPE))
        show_tours(call);
    else
        show_puzzles(call);
}

const struct command vectors_show_command = {
    .name = "vectors show",
    .summary = "print a test vector for your own passphrase and recipe",
    .description = "Prints a test vector with every value on the way from a passphrase to a\n"
                   "puzzle, as JSON that vectors verify reads. It holds the passphrase and key.\n"
                   "--count goes up to 20. A recipe with no puzzle gives an invalid vector.\n",
    .examples = "  passdoku vectors show --passphrase 'only a test' --size 6\n"
                "  passdoku vectors show --random --recipe 'passdoku/1 tour board=8x8 number=1'\n",
    .options = (const struct takes[]){TAKES_RECIPE, TAKES_KEY, TAKES_COMMON},
    .run = run,
};
