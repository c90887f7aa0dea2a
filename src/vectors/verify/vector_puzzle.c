/* The types of vector on the way from a passphrase to a puzzle. */
#include "passdoku/key.h"
#include "sudoku/formats/read_layout.h"
#include "sudoku/generate/base_grid.h"
#include "sudoku/generate/generator.h"
#include "sudoku/generate/mask.h"
#include "sudoku/generate/recipe_check.h"
#include "sudoku/generate/recipe_parse.h"
#include "sudoku/grid/constraint.h"
#include "sudoku/grid/variant_layout.h"
#include "vectors/verify/vector.h"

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
        json_put_hex(&vector->output, "passphrase_nfc", (uint8_t *)phrase.bytes, phrase.size);
        json_put_hex(&vector->output, "salt_text_nfc", (uint8_t *)salt_phrase.bytes,
                     salt_phrase.size);
        json_put_hex(&vector->output, "salt", salt, SALT_SIZE);
        json_put_hex(&vector->output, "key", key, KEY_SIZE);
        json_put_text(&vector->output, "key_check", check);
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
            vector_refuse(vector);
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
    json_put_hex(&vector->output, "seed", stream->seed, KEY_SIZE);
}

static void put_view(struct vector *vector, const char *name, const struct masked_grid *grid,
                     enum view view)
{
    uint8_t cells[MAX_CELLS];
    json_put_bytes(&vector->output, name, masked_grid_view(cells, grid, view).clues,
                   grid->layout->cells);
}

static void put_mask(struct vector *vector, const struct masked_grid *grid)
{
    uint8_t mask[MAX_MASK_SIZE];
    mask_pack(mask, grid);
    json_put_hex(&vector->output, "mask", mask, mask_size(grid->layout));
}

/* For each cell, the lowest one of its piece. */
static void put_pieces(struct vector *vector, const passdoku_layout *layout)
{
    json_open(&vector->output, "pieces", '[');
    for (int cell = 0; cell < layout->cells; cell++)
        json_put_integer(&vector->output, NULL, layout->cells_in[layout->tile[cell]].items[0]);
    json_close(&vector->output, ']');
}

static void put_constraints(struct vector *vector, struct span constraints)
{
    json_open(&vector->output, "constraints", '[');
    for (passdoku_constraint each = {0}; constraints_next(constraints, &each);)
        json_put_constraint(&vector->output, NULL, each);
    json_close(&vector->output, ']');
}

/* A recipe that has no puzzle makes an invalid vector, and is no failure. */
static bool is_accepted(struct vector *vector, passdoku_status status)
{
    if (status != PASSDOKU_NOT_FOUND && status != PASSDOKU_BAD_ARGUMENT)
        return vector_ok(vector, status);
    vector_refuse(vector);
    return false;
}

static void put_made(struct vector *vector, struct generator *generator)
{
    const passdoku_status status = generator_run(generator);
    if (!is_accepted(vector, status))
        return;
    put_seed(vector, &(struct stream){0}, generator->key, &generator->recipe);
    if (!recipe_is_plain(&generator->recipe))
        json_put_integer(&vector->output, "attempts", generator->attempts);
    const struct masked_grid *grid = &generator->grid;
    if (generator->jigsaw)
        put_pieces(vector, generator->jigsaw);
    put_view(vector, "solution", grid, VIEW_SOLUTION);
    json_put_shorts(&vector->output, "order", generator->order, grid->layout->cells);
    put_mask(vector, grid);
    json_put_integer(&vector->output, "clues", masked_grid_clues(grid));
    put_view(vector, "puzzle", grid, VIEW_PUZZLE);
    if (generator->recipe.named)
        put_constraints(vector, buffer_span(&generator->constraints));
}

static void put_dig(struct vector *vector, const uint8_t key[KEY_SIZE])
{
    struct generator generator = {vector->context, .key = key,
                                  .fallback = vector->context->fallback};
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
    json_open(&vector->output, "below", '[');
    bool fit = json_is_array(bounds);
    for (size_t i = 0; fit && i < json_array_size(bounds); i++) {
        const json_int_t bound = json_integer_value(json_array_get(bounds, i));
        fit = bound >= 1 && bound <= UINT32_MAX;
        if (fit)
            json_put_integer(&vector->output, NULL, stream_below(&stream, (uint32_t)bound));
    }
    json_close(&vector->output, ']');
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
    json_open(&vector->output, "words", '[');
    for (int i = 0; i < WORDS_SHOWN; i++)
        json_put_integer(&vector->output, NULL, stream_word(&stream));
    json_close(&vector->output, ']');

    put_below(vector, fresh);

    uint16_t order[MAX_CELLS];
    stream_shuffled(&fresh, order, (int)count);
    json_put_shorts(&vector->output, "shuffled", order, (int)count);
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
    if (!vector_has_memory(vector, layout))
        return;
    const int rounds = base_rounds(layout, recipe.base);
    struct masked_grid grid = {.layout = layout};
    struct stream stream;

    put_seed(vector, &stream, key, &recipe);
    if (rounds > 0) {
        struct stream copy = stream;
        base_grid(grid.solution, layout, &copy, 1);
        put_view(vector, "after_round_1", &grid, VIEW_SOLUTION);
    }
    base_grid(grid.solution, layout, &stream, rounds);
    json_put_integer(&vector->output, "words_taken", (int64_t)stream.words_taken);
    put_view(vector, "solution", &grid, VIEW_SOLUTION);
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
