/* Keys, and the puzzles that they stand for. */
#include "base/text/quote.h"
#include "native/old/layout.h"

EXPORT(passdoku_status, key, struct request *request, const struct bytes *passphrase,
       const struct bytes *salt, uint32_t memory_kib, uint32_t passes)
{
    uint8_t key[PASSDOKU_KEY_SIZE];
    char check[PASSDOKU_KEY_CHECK_SIZE];
    /* passdoku_key would see only what comes before a NUL. */
    passdoku_status status =
        passdoku_normalise_salt(request->context, &(passdoku_phrase){0}, text_of(salt), salt->size);
    if (!status)
        status = passdoku_key(request->context, key, text_of(passphrase), passphrase->size,
                              text_of(salt), &(passdoku_kdf){memory_kib, passes, 1});
    if (status)
        return status;
    passdoku_key_check(check, key);
    json_put_hex(&request->reply, "key", key, sizeof key);
    json_put_text(&request->reply, "check", check);
    passdoku_wipe(key, sizeof key);

    struct buffer quoted = {0};
    write_quoted(&quoted, text_of(salt));
    json_put_text(&request->reply, "quotedSalt", buffer_string(&quoted));
    request->reply.failed |= quoted.failed;
    buffer_free(&quoted);
    return PASSDOKU_OK;
}

/* `variant` is a list of names, or empty. */
EXPORT(passdoku_status, recipe, struct request *request, int size, passdoku_tier tier,
       const struct bytes *variant, uint32_t number)
{
    const passdoku_recipe_options options = {passdoku_box_squarest(size), text_of(variant),
                                             .difficulty = tier};
    passdoku_recipe *recipe;
    char line[PASSDOKU_RECIPE_SIZE];
    const passdoku_status status = passdoku_recipe_new(request->context, &recipe, &options);
    if (!status)
        json_put_text(&request->reply, "recipe", passdoku_recipe_line(recipe, line, number));
    passdoku_recipe_free(recipe);
    return status;
}

/* The first recipe of a printed text, and its key's settings. `salt` is the user's own. */
EXPORT(passdoku_status, printed, struct request *request, const struct bytes *text,
       const struct bytes *salt)
{
    passdoku_recipe_list *list;
    const passdoku_status status =
        passdoku_recipe_list_read(request->context, &list, text_of(text));
    if (status)
        return status;
    const passdoku_key_settings *settings = passdoku_recipe_list_key_settings(list);
    struct buffer *reply = &request->reply;
    json_put_text(reply, "recipe", passdoku_recipe_list_line(list, 0));
    json_put_boolean(reply, "hasMore",
                     passdoku_recipe_list_size(list) > 1 ||
                         passdoku_recipe_list_count(list, 0) > 1);
    json_put_text(reply, "check", settings->key_check);
    json_put_text(reply, "salt", settings->salt ? settings->salt : "");
    json_put_boolean(reply, "saltMatches", passdoku_recipe_list_salt_matches(list, text_of(salt)));
    json_put_integer(reply, "kib", settings->kdf.memory_kib);
    json_put_integer(reply, "passes", settings->kdf.passes);
    json_put_integer(reply, "lanes", settings->kdf.lanes);
    passdoku_recipe_list_free(list);
    return PASSDOKU_OK;
}

static passdoku_status take_recipe(struct request *request, passdoku_recipe **recipe,
                                   uint64_t *number, const struct bytes *line)
{
    const passdoku_status status =
        passdoku_recipe_parse(request->context, recipe, number, text_of(line));
    if (status)
        return status;
    if (passdoku_recipe_has_constraints(*recipe))
        return refuse(request, "this recipe has cages, lines, dots or other constraints, which "
                               "this page cannot play yet; the passdoku command makes its puzzle");
    if (passdoku_recipe_layout(*recipe))
        return PASSDOKU_OK;
    return refuse(request,
                  "a recipe with a layout of its own needs the command; its JSON opens here");
}

/* The empty grid of a recipe. */
EXPORT(passdoku_status, blank, struct request *request, const struct bytes *line)
{
    passdoku_recipe *recipe;
    uint64_t number;
    passdoku_status status = take_recipe(request, &recipe, &number, line);
    if (!status)
        status = put_layout(request, passdoku_recipe_layout(recipe));
    passdoku_recipe_free(recipe);
    return status;
}

EXPORT(passdoku_status, generate, struct request *request, const struct bytes *key,
       const struct bytes *line)
{
    passdoku_recipe *recipe;
    uint64_t number;
    int order[PASSDOKU_MAX_CELLS];
    passdoku_status status = take_recipe(request, &recipe, &number, line);
    if (!status)
        status = passdoku_recipe_generate(request->context, &request->puzzle, order, key->data,
                                          recipe, number);
    passdoku_recipe_free(recipe);
    if (status)
        return status;
    const passdoku_puzzle *puzzle = request->puzzle;
    put_cells(&request->reply, "clues", puzzle, passdoku_puzzle_clue);
    put_cells(&request->reply, "solution", puzzle, passdoku_puzzle_solution);
    json_put_ints(&request->reply, "order", order, passdoku_puzzle_cells(puzzle));
    passdoku_wipe(order, sizeof order);
    return put_layout(request, passdoku_puzzle_layout(puzzle));
}
