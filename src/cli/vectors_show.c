#include "cli/commands.h"
#include "cli/outfile.h"
#include "cli/secret.h"
#include "cli/series.h"
#include "exchange/suite.h"

enum { MAX_SHOWN = 20 }; /* each vector stands alone, so each runs Argon2id */

static json_t *input_of(const struct call *call, const char *recipe)
{
    if (given(call, OPT_KEY))
        return recipe_input(secret_key(call), recipe);
    const struct typed *passphrase = secret_passphrase(call, false);
    return puzzle_input(
        key_input(passphrase->bytes, passphrase->size, call_salt(call), call_kdf(call)), recipe);
}

static void run(const struct call *call)
{
    struct series series = call_series(call, (struct symbols){0}, MAX_SHOWN);
    check_key_options(call);
    struct outfile out;
    outfile_open(&out, call, OUT_PRIVATE);
    if (given(call, OPT_KEY_CHECK))
        secret_key(call); /* just to check it: each vector derives its own */

    json_t *tests = json_array();
    struct recipe recipe = series.first;
    for (uint64_t i = 0; i < series.count; i++, recipe.number++) {
        char line[RECIPE_LINE_SIZE];
        recipe_spell(line, &recipe);
        suite_add(tests, NULL, "a user's own input", with_layout(input_of(call, line), series.own));
    }
    struct buffer text = {0};
    must(call->context,
         suite_write(call->context, &text, given(call, OPT_KEY) ? "dig" : "puzzle", tests), NULL);
    for (size_t i = 0; i < json_array_size(tests); i++)
        if (!json_object_size(json_object_get(json_array_get(tests, i), "output")))
            say("vector %zu is invalid, since its recipe has no puzzle; generate says why", i + 1);
    json_decref(tests);
    outfile_put(&out, &text);
    buffer_free(&text);
    outfile_close(&out);
    series_free(&series);
}

const struct command vectors_show_command = {
    .name = "vectors show",
    .summary = "print a test vector for your own passphrase and recipe",
    .description = "Prints a test vector with every value on the way from a passphrase to a\n"
                   "puzzle, as JSON that vectors verify reads. It holds the passphrase and key.\n",
    .examples = "  passdoku vectors show --passphrase 'only a test' --size 6\n",
    .options = (const struct takes[]){TAKES_RECIPE, TAKES_KEY, TAKES_COMMON},
    .run = run,
};
