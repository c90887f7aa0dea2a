/* The types of vector on the way from a passphrase to a puzzle. */
#include "passdoku/key.h"
#include "sudoku/formats/read_layout.h"
#include "sudoku/generate/base_grid.h"
#include "sudoku/generate/generator.h"
#include "sudoku/generate/recipe_check.h"
#include "sudoku/generate/recipe_parse.h"
#include "sudoku/grid/variant_layout.h"
#include "sudoku/solve/sat/fallback.h"
#include "vectors/vector.h"

enum { WORDS_SHOWN = 20 }; /* more than one block of ChaCha20 */

static passdoku_status derive(struct vector *vector, uint8_t key[KEY_SIZE],
                              const struct buffer *passphrase, const struct buffer *salt_text,
                              passdoku_kdf kdf)
{
    passdoku_context *context = vector->context;
    passdoku_phrase phrase, salt_phrase;
    uint8_t salt[SALT_SIZE];
    passdoku_status status = passdoku_normalise_passphrase(
        context, &phrase, (char *)passphrase->bytes, passphrase->size);
    if (!status)
        status = passdoku_normalise_salt(context, &salt_phrase, (char *)salt_text->bytes,
                                         salt_text->size);
    if (!status)
        status = salt_of_text(context, salt, salt_phrase.bytes, salt_phrase.size);
    if (!status)
        status = key_derive(context, key, phrase.bytes, phrase.size, salt, kdf);
    if (!status) {
        char check[PASSDOKU_KEY_CHECK_SIZE];
        passdoku_key_check(check, key);
        vector_put_bytes(vector, "passphrase_nfc", phrase.bytes, phrase.size);
        vector_put_bytes(vector, "salt_text_nfc", salt_phrase.bytes, salt_phrase.size);
        vector_put_bytes(vector, "salt", salt, SALT_SIZE);
        vector_put_bytes(vector, "key", key, KEY_SIZE);
        vector_put(vector, "key_check", json_string(check));
    }
    return status;
}

/* Returns whether there is a key. */
static bool put_key(struct vector *vector, uint8_t key[KEY_SIZE])
{
    struct buffer passphrase = {0}, salt_text = {0};
    passdoku_kdf kdf;
    if (vector_bytes(vector, &passphrase, "passphrase") &&
        vector_bytes(vector, &salt_text, "salt_text") && vector_kdf(vector, &kdf)) {
        const passdoku_status status = derive(vector, key, &passphrase, &salt_text, kdf);
        if (status == PASSDOKU_BAD_ARGUMENT)
            vector->valid = false;
        else
            vector_ok(vector, status);
    }
    buffer_free(&passphrase);
    buffer_free(&salt_text);
    return vector->valid && !vector->status;
}

static void put_seed(struct vector *vector, struct stream *stream, const uint8_t key[KEY_SIZE],
                     const struct recipe *recipe)
{
    recipe_stream(stream, key, recipe);
    vector_put_bytes(vector, "seed", stream->seed, KEY_SIZE);
}

/* For each cell, the lowest one of its piece. */
static json_t *json_of_pieces(const passdoku_layout *layout)
{
    uint16_t firsts[MAX_CELLS];
    for (int cell = 0; cell < layout->cells; cell++)
        firsts[cell] = layout->cells_in[layout->tile[cell]].items[0];
    return json_of_list((struct list){firsts, layout->cells});
}

/* A recipe that has no puzzle makes an invalid vector, and is no failure. */
static bool is_accepted(struct vector *vector, passdoku_status status)
{
    if (status != PASSDOKU_NOT_FOUND && status != PASSDOKU_BAD_ARGUMENT)
        return vector_ok(vector, status);
    json_object_clear(vector->output);
    return vector->valid = false;
}

static void put_made(struct vector *vector, struct generator *generator)
{
    const passdoku_status status = generator_run(generator);
    if (!is_accepted(vector, status))
        return;
    put_seed(vector, &(struct stream){0}, generator->key, &generator->recipe);
    if (!recipe_is_plain(&generator->recipe))
        vector_put(vector, "attempts", json_integer(generator->attempts));
    const struct masked_grid *grid = &generator->grid;
    if (generator->jigsaw)
        vector_put(vector, "pieces", json_of_pieces(generator->jigsaw));
    vector_put(vector, "solution", json_of_view(grid, VIEW_SOLUTION));
    vector_put(vector, "order", json_of_list((struct list){generator->order, grid->layout->cells}));
    vector_put(vector, "mask", json_of_mask(grid));
    vector_put(vector, "clues", json_integer(masked_grid_clues(grid)));
    vector_put(vector, "puzzle", json_of_view(grid, VIEW_PUZZLE));
    if (generator->recipe.named)
        vector_put(vector, "constraints",
                   json_of_constraints(buffer_span(&generator->constraints)));
}

static void put_dig(struct vector *vector, const uint8_t key[KEY_SIZE])
{
    struct generator generator = {vector->context, .key = key, .fallback = sat_fallback};
    if (!vector_recipe(vector, &generator.recipe))
        return;
    const json_t *given = json_object_get(vector->input, "layout");
    passdoku_layout *own = NULL, *layout = NULL;
    if ((!given || vector_ok(vector, layout_of_json(vector->context, &own, given, 0, 0))) &&
        is_accepted(vector, recipe_layout(vector->context, &layout, &generator.recipe, own))) {
        generator.layout = layout;
        put_made(vector, &generator);
        generator_end(&generator);
    }
    passdoku_layout_free(layout);
    passdoku_layout_free(own);
}

static void put_below(struct vector *vector, struct stream stream)
{
    const json_t *bounds = json_object_get(vector->input, "bounds");
    json_t *results = json_array();
    bool fit = json_is_array(bounds);
    for (size_t i = 0; fit && i < json_array_size(bounds); i++) {
        const json_int_t bound = json_integer_value(json_array_get(bounds, i));
        fit = bound >= 1 && bound <= UINT32_MAX;
        if (fit)
            json_array_append_new(results, json_integer(stream_below(&stream, (uint32_t)bound)));
    }
    vector_put(vector, "below", results);
    if (!fit)
        vector_bad_input(vector, "bounds", "a list of numbers from 1 to 2^32 - 1");
}

void compute_key(struct vector *vector)
{
    uint8_t key[KEY_SIZE];
    put_key(vector, key);
}

void compute_recipe(struct vector *vector)
{
    uint8_t key[KEY_SIZE];
    const char *line;
    struct recipe recipe;
    if (!vector_fixed_bytes(vector, key, KEY_SIZE, "key") || !vector_text(vector, &line, "recipe"))
        return;
    vector->valid = recipe_parse(vector->context, &recipe, line) == PASSDOKU_OK;
    if (vector->valid)
        put_seed(vector, &(struct stream){0}, key, &recipe);
}

void compute_stream(struct vector *vector)
{
    uint8_t key[KEY_SIZE];
    struct recipe recipe;
    uint32_t count;
    if (!vector_fixed_bytes(vector, key, KEY_SIZE, "key") || !vector_recipe(vector, &recipe) ||
        !vector_number(vector, &count, "shuffle", MAX_CELLS))
        return;

    struct stream fresh;
    put_seed(vector, &fresh, key, &recipe);
    struct stream stream = fresh;
    json_t *words = json_array();
    for (int i = 0; i < WORDS_SHOWN; i++)
        json_array_append_new(words, json_integer(stream_word(&stream)));
    vector_put(vector, "words", words);

    put_below(vector, fresh);

    uint16_t order[MAX_CELLS];
    stream_shuffled(&fresh, order, (int)count);
    vector_put(vector, "shuffled", json_of_list((struct list){order, (int)count}));
}

void compute_base_grid(struct vector *vector)
{
    uint8_t key[KEY_SIZE];
    struct recipe recipe;
    if (!vector_fixed_bytes(vector, key, KEY_SIZE, "key") || !vector_recipe(vector, &recipe))
        return;
    if (recipe_is_variant(&recipe) || recipe.named) {
        vector_bad_input(vector, "recipe", "that of a plain sudoku");
        return;
    }
    passdoku_layout *layout = layout_new(recipe.box);
    if (!layout) {
        vector_ok(vector, FAIL_NO_MEMORY(vector->context));
        return;
    }
    const int rounds = base_rounds(layout, recipe.base);
    struct masked_grid grid = {.layout = layout};
    struct stream stream;

    put_seed(vector, &stream, key, &recipe);
    if (rounds > 0) {
        struct stream copy = stream;
        base_grid(grid.solution, layout, &copy, 1);
        vector_put(vector, "after_round_1", json_of_view(&grid, VIEW_SOLUTION));
    }
    base_grid(grid.solution, layout, &stream, rounds);
    vector_put(vector, "words_taken", json_integer((json_int_t)stream.words_taken));
    vector_put(vector, "solution", json_of_view(&grid, VIEW_SOLUTION));
    passdoku_layout_free(layout);
}

void compute_dig(struct vector *vector)
{
    uint8_t key[KEY_SIZE];
    if (vector_fixed_bytes(vector, key, KEY_SIZE, "key"))
        put_dig(vector, key);
}

void compute_puzzle(struct vector *vector)
{
    uint8_t key[KEY_SIZE];
    if (put_key(vector, key))
        put_dig(vector, key);
}
