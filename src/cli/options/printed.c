#include "cli/options/printed.h"

#include <inttypes.h>

void call_read_recipes(struct call *call, struct key_values *values)
{
    passdoku_context *context = call->context;
    must(context, passdoku_recipe_list_read(context, &call->recipes, call->values[OPT_RECIPE]),
         "--recipe");
    call->values[OPT_RECIPE] = passdoku_recipe_list_line(call->recipes, 0);
    const size_t size = passdoku_recipe_list_size(call->recipes);
    if (size > 1 && given(call, OPT_COUNT))
        die(EXIT_TROUBLE, "--count goes with one recipe, but --recipe has %zu", size);

    const passdoku_key_settings *settings = passdoku_recipe_list_key_settings(call->recipes);
    const char *salt = call->values[OPT_SALT];
    const bool mended = salt && passdoku_recipe_list_salt_matches(call->recipes, salt);
    if (mended)
        call->values[OPT_SALT] = NULL;
    call_take_key_settings(call, values, settings, "the recipe");
    if (mended)
        call->values[OPT_SALT] = salt;
}

uint64_t call_recipe_count(const struct call *call, size_t index, uint64_t most)
{
    const uint64_t printed = call->recipes ? passdoku_recipe_list_count(call->recipes, index) : 1;
    const uint64_t count = call_number(call, OPT_COUNT, printed, most);
    if (count > most)
        die(EXIT_TROUBLE, "--recipe asks for over %" PRIu64 ", which is the most here", most);
    return count;
}
