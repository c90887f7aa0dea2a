#include "sudoku/formats/caption.h"

#include <string.h>

#include "base/scan.h"
#include "sudoku/generate/recipe.h"

/* The hash is that of a user's layout before any extras, so with those it cannot be checked. */
static bool names_own_layout(const struct recipe *recipe, const passdoku_layout *layout)
{
    uint8_t hash[LAYOUT_HASH_SIZE];
    if (recipe->variant)
        return !layout->plain;
    return layout_hash(hash, layout) && memcmp(hash, recipe->layout, sizeof hash) == 0;
}

/* A jigsaw's pieces do not show which boxes they came from, and may have stayed in them. */
static bool names_layout(const struct recipe *recipe, const passdoku_layout *layout)
{
    if (box_symbols(recipe->box) != layout->symbols)
        return false;
    if (recipe->has_layout)
        return names_own_layout(recipe, layout);
    if (recipe->variant & VARIANT_JIGSAW && layout->variant == recipe->variant)
        return true;
    return layout->box.rows == recipe->box.rows &&
           layout->variant == (recipe->variant & ~(unsigned)VARIANT_JIGSAW);
}

static bool take_cost(uint32_t *cost, const char *text)
{
    uint64_t number = 0;
    const bool valid = !text || (scan_number(&text, &number) && !*text && number <= UINT32_MAX);
    *cost = (uint32_t)number;
    return valid;
}

static bool take_key_check(char check[PASSDOKU_KEY_CHECK_SIZE], const char *text)
{
    enum { LENGTH = PASSDOKU_KEY_CHECK_SIZE - 1 };
    const char *rest = text;
    if (text && scan_hex(&rest, (uint8_t[LENGTH / 2]){0}, LENGTH / 2) && !*rest)
        memcpy(check, text, LENGTH);
    return !text || *check;
}

/* Without a setting that is damaged, the others would make another puzzle. */
static bool take_origin(passdoku_key_settings *key_settings, struct span metadata)
{
    key_settings->salt = metadata_get(metadata, META_SALT);
    return take_key_check(key_settings->key_check, metadata_get(metadata, META_KEY_CHECK)) &&
           take_cost(&key_settings->kdf.memory_kib, metadata_get(metadata, META_KDF_MEMORY)) &&
           take_cost(&key_settings->kdf.passes, metadata_get(metadata, META_KDF_PASSES)) &&
           take_cost(&key_settings->kdf.lanes, metadata_get(metadata, META_KDF_LANES));
}

static bool recipe_holds(const char *line, const passdoku_layout *layout)
{
    struct recipe recipe;
    return line && !recipe_parse(&(passdoku_context){0}, &recipe, line) &&
           names_layout(&recipe, layout);
}

static bool solution_holds(const uint8_t *solution, passdoku_puzzle puzzle)
{
    const passdoku_layout *layout = puzzle.layout;
    if (!solution || strlen((const char *)solution) != (size_t)layout->cells)
        return false;
    for (int cell = 0; cell < layout->cells; cell++)
        if (solution[cell] > layout->symbols ||
            !(puzzle_allows(&puzzle, cell) & bit(solution[cell] - 1)))
            return false;
    return !puzzle_clashes(&(passdoku_puzzle){layout, .clues = solution});
}

struct caption caption_of(const passdoku_entry *entry, passdoku_puzzle shown)
{
    const struct span metadata = entry->puzzle.metadata;
    struct caption caption = {.title = metadata_get(metadata, META_TITLE),
                              .id = metadata_get(metadata, META_ID)};
    const char *recipe = metadata_get(metadata, META_RECIPE);
    if (recipe_holds(recipe, shown.layout) && take_origin(&caption.key_settings, metadata) &&
        memcmp(shown.clues, entry->puzzle.clues, (size_t)shown.layout->cells) == 0)
        caption.recipe = recipe;
    const uint8_t *solution = (const uint8_t *)metadata_get(metadata, META_SOLUTION);
    if (solution_holds(solution, shown))
        caption.solution = solution;
    return caption;
}
