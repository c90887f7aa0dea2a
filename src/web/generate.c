/* Keys, and the puzzles that they stand for. */
#include "seed/key.h"
#include "sudoku/generate/generator.h"
#include "sudoku/generate/recipe_check.h"
#include "sudoku/generate/recipe_parse.h"
#include "web/layout.h"

EXPORT(passdoku_status, key, struct request *request, const struct bytes *passphrase,
       const struct bytes *salt_text, uint32_t memory_kib, uint32_t passes)
{
    uint8_t salt[SALT_SIZE], key[KEY_SIZE];
    char check[PASSDOKU_KEY_CHECK_SIZE];
    passdoku_status status =
        salt_of_text(request->context, salt, text_of(salt_text), salt_text->size);
    if (!status)
        status = key_derive(request->context, key, text_of(passphrase), passphrase->size, salt,
                            kdf_or(&(passdoku_kdf){memory_kib, passes, 1}, PASSDOKU_KDF_DEFAULT));
    if (status)
        return status;
    passdoku_key_check(check, key);
    json_put_hex(&request->reply, "key", key, sizeof key);
    json_put_text(&request->reply, "check", check);
    passdoku_wipe(key, sizeof key);
    return PASSDOKU_OK;
}

static passdoku_status put_recipe(struct buffer *json, struct recipe recipe)
{
    char line[RECIPE_LINE_SIZE];
    recipe_spell(line, &recipe);
    json_put_text(json, "recipe", line);
    return PASSDOKU_OK;
}

/* `tier` is its number, and `variant` a list of names or empty. */
EXPORT(passdoku_status, recipe, struct request *request, int size, passdoku_tier tier,
       const struct bytes *variant, uint32_t number)
{
    struct recipe recipe = {RECIPE_SUDOKU, passdoku_box_squarest(size), number, .difficulty = tier};
    const char *names = text_of(variant);
    if (*names && !scan_variant(&names, &recipe.variant))
        return FAIL(request->context, PASSDOKU_BAD_ARGUMENT, "there is no such variant");
    const passdoku_status status = recipe_check(request->context, &recipe);
    return status ? status : put_recipe(&request->reply, recipe);
}

/* The recipe of a keystream's first mask. */
EXPORT(passdoku_status, maskRecipe, struct request *request, int size)
{
    return put_recipe(&request->reply, keystream_recipe(passdoku_box_squarest(size), 1));
}

static passdoku_status lay_out(passdoku_context *context, passdoku_layout **layout,
                               struct recipe *recipe, const struct bytes *line)
{
    const passdoku_status status = recipe_parse(context, recipe, text_of(line));
    if (!status && recipe->has_layout)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "a recipe with a layout of its own needs the command; its JSON opens here");
    return status ? status : recipe_layout(context, layout, recipe, NULL);
}

/* The empty grid of a recipe. */
EXPORT(passdoku_status, blank, struct request *request, const struct bytes *line)
{
    struct recipe recipe;
    passdoku_layout *layout;
    const passdoku_status status = lay_out(request->context, &layout, &recipe, line);
    if (status)
        return status;
    put_shape(&request->reply, layout);
    passdoku_layout_free(layout);
    return PASSDOKU_OK;
}

static void put_made(struct buffer *json, const struct generator *made)
{
    const passdoku_layout *layout = made->grid.layout;
    uint8_t cells[MAX_CELLS];
    put_shape(json, layout);
    json_put_bytes(json, "clues", masked_grid_view(cells, &made->grid, VIEW_PUZZLE).clues,
                   layout->cells);
    json_put_bytes(json, "solution", masked_grid_view(cells, &made->grid, VIEW_SOLUTION).clues,
                   layout->cells);
    json_put_shorts(json, "order", made->order, layout->cells);
}

EXPORT(passdoku_status, generate, struct request *request, const struct bytes *key,
       const struct bytes *line)
{
    struct generator generator = {request->context, .key = key->data};
    passdoku_layout *layout;
    passdoku_status status = lay_out(request->context, &layout, &generator.recipe, line);
    if (status)
        return status;
    generator.layout = layout;
    if (!(status = generator_run(&generator)))
        put_made(&request->reply, &generator);
    generator_end(&generator);
    passdoku_layout_free(layout);
    passdoku_wipe(&generator, sizeof generator);
    return status;
}
