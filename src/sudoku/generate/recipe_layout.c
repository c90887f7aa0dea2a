/* The layout that a recipe stands for. */
#include <string.h>

#include "sudoku/generate/recipe.h"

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
