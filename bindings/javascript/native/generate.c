/* Recipes, and the puzzles that they stand for under a key. */
#include "native/key.h"
#include "native/layout.h"
#include "native/puzzle.h"

static passdoku_status recipe_of_line(struct call *call, uint64_t *number)
{
    const uint8_t *key = bytes_of(call, "key").bytes;
    const char *line = text_of(call, "recipe");
    const passdoku_layout *layout;
    TRY(take_layout(call, &layout));
    if (key)
        TRY(passdoku_recipe_of_text(call->context, &line, key, line));
    TRY(passdoku_recipe_parse(call->context, &call->recipe, number, line));
    return layout ? passdoku_recipe_set_layout(call->context, call->recipe, layout) : PASSDOKU_OK;
}

static passdoku_status recipe_of_options(struct call *call, uint64_t *number)
{
    passdoku_context *context = call->context;
    passdoku_recipe_options options = {.variant = text_of(call, "variant"),
                                       .clues = (int)number_of(call, "clues", 0),
                                       .minimal = is_given(call, "minimal")};
    const char *text;
    *number = number_of(call, "number", 1);
    TRY(take_layout_or_box(call, &options.layout, &options.box));
    if ((text = text_of(call, "difficulty")))
        TRY(passdoku_tier_parse(context, &options.difficulty, text));
    if ((text = text_of(call, "symmetry")))
        TRY(passdoku_symmetry_parse(context, &options.symmetry, text));
    if ((text = text_of(call, "base")))
        TRY(passdoku_base_parse(context, &options.standard_base, text));
    if ((text = text_of(call, "date")))
        TRY(passdoku_date_parse(context, number, text));
    return passdoku_recipe_new(context, &call->recipe, &options);
}

static passdoku_status take_recipe(struct call *call, uint64_t *number)
{
    return (is_given(call, "recipe") ? recipe_of_line : recipe_of_options)(call, number);
}

CALL(generate)
{
    const uint8_t *key = bytes_of(call, "key").bytes;
    const passdoku_key_settings settings = key_settings_of(call);
    passdoku_context *context = call->context;
    uint64_t number;
    TRY(take_recipe(call, &number));
    TRY(passdoku_recipe_set_key_settings(context, call->recipe, &settings));
    TRY(is_given(call, "date")
            ? passdoku_recipe_generate_daily(context, &call->puzzle, key, call->recipe, number)
            : passdoku_recipe_generate(context, &call->puzzle, NULL, key, call->recipe, number));
    return put_puzzle(call);
}

CALL(digOrder)
{
    int order[PASSDOKU_MAX_CELLS];
    uint64_t number;
    TRY(take_recipe(call, &number));
    const passdoku_status status = passdoku_recipe_generate(
        call->context, &call->puzzle, order, bytes_of(call, "key").bytes, call->recipe, number);
    if (!status)
        json_put_ints(&call->reply, "order", order, passdoku_puzzle_cells(call->puzzle));
    passdoku_wipe(order, sizeof order);
    return status;
}

CALL(recipeOf)
{
    char line[PASSDOKU_RECIPE_SIZE];
    uint64_t number;
    TRY(take_recipe(call, &number));
    json_put_text(&call->reply, "line", passdoku_recipe_line(call->recipe, line, number));
    json_put_boolean(&call->reply, "hasConstraints", passdoku_recipe_has_constraints(call->recipe));
    const passdoku_layout *layout = passdoku_recipe_layout(call->recipe);
    return layout ? put_layout(call, layout) : PASSDOKU_OK;
}

/* A count is text, since JSON's numbers do not reach 64 bits. */
static void put_recipes(struct buffer *json, const passdoku_recipe_list *list)
{
    json_open(json, "recipes", '[');
    for (size_t i = 0; i < passdoku_recipe_list_size(list); i++) {
        char count[sizeof "18446744073709551615"];
        spell_decimal(count, passdoku_recipe_list_count(list, i));
        json_open(json, NULL, '{');
        json_put_text(json, "line", passdoku_recipe_list_line(list, i));
        json_put_text(json, "count", count);
        json_close(json, '}');
    }
    json_close(json, ']');
}

CALL(readRecipes)
{
    passdoku_recipe_list *list;
    TRY(passdoku_recipe_list_read(call->context, &list, text_of(call, "text")));
    put_recipes(&call->reply, list);
    put_key_settings(call, passdoku_recipe_list_key_settings(list));
    json_put_boolean(&call->reply, "saltMatches",
                     passdoku_recipe_list_salt_matches(list, text_of(call, "salt")));
    passdoku_recipe_list_free(list);
    return PASSDOKU_OK;
}
