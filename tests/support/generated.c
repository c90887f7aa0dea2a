#include "support/generated.h"

#define KIND(name) (UINT64_C(1) << PASSDOKU_##name)

const uint8_t test_key[PASSDOKU_KEY_SIZE] = {27};

const struct name names[NAMES] = {
    {"killer", KIND(CAGE)},
    {"thermo", KIND(THERMO)},
    {"arrow", KIND(ARROW)},
    {"whisper", KIND(WHISPER)},
    {"renban", KIND(RENBAN)},
    {"sandwich", KIND(SANDWICH)},
    {"kropki", KIND(WHITE) | KIND(BLACK)},
    {"xv", KIND(X) | KIND(V)},
    {"greater", KIND(LESS)},
    {"parity", KIND(ODD) | KIND(EVEN)},
    {"antiknight", KIND(ANTIKNIGHT)},
    {"antiking", KIND(ANTIKING)},
    {"nonconsecutive", KIND(NONCONSECUTIVE)},
};

uint64_t kinds_of_variant(const char *variant)
{
    uint64_t kinds = 0;
    for (int i = 0; i < NAMES; i++)
        if (strstr(variant, names[i].text))
            kinds |= names[i].kinds;
    return kinds;
}

passdoku_recipe_options options_of(int size, const char *variant, passdoku_tier tier)
{
    return (passdoku_recipe_options){passdoku_box_squarest(size), variant, .difficulty = tier};
}

passdoku_puzzle *generated(passdoku_context *context, passdoku_recipe_options options, int number)
{
    passdoku_recipe *recipe;
    passdoku_puzzle *puzzle = NULL;
    if (passdoku_recipe_new(context, &recipe, &options) ||
        passdoku_recipe_generate(context, &puzzle, NULL, test_key, recipe, (uint64_t)number))
        fail_msg("%s: %s", options.variant, passdoku_message(context));
    passdoku_recipe_free(recipe);
    return puzzle;
}
