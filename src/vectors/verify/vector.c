#include "vectors/verify/vector.h"

#include <string.h>

#include "base/scan.h"
#include "sudoku/generate/recipe_parse.h"
#include "vectors/verify/runs.h"

static const struct {
    const char *name;
    void (*compute)(struct vector *vector);
} types[] = {
    {"key", compute_key},
    {"recipe", compute_recipe},
    {"stream", compute_stream},
    {"base_grid", compute_base_grid},
    {"dig", compute_dig},
    {"puzzle", compute_puzzle},
    {"keystream", compute_keystream},
    {"design", compute_design},
    {"encrypt", compute_encrypt},
    {"decrypt", compute_decrypt},
    {"tour", compute_tour},
    {"disguise", compute_disguise},
    {"book", compute_book},
};

bool vector_ok(struct vector *vector, passdoku_status status)
{
    if (!vector->status)
        vector->status = status;
    return !vector->status;
}

bool vector_has_memory(struct vector *vector, bool enough)
{
    if (!enough)
        vector_ok(vector, FAIL_NO_MEMORY(vector->context));
    return !vector->status;
}

bool vector_bad_input(struct vector *vector, const char *name, const char *expected)
{
    if (!vector->status)
        vector->status =
            FAIL(vector->context, PASSDOKU_BAD_ARGUMENT, "input.%s must be %s", name, expected);
    return false;
}

bool vector_number(struct vector *vector, uint32_t *number, const char *name, uint32_t most)
{
    const json_t *value = json_object_get(vector->input, name);
    const json_int_t found = json_integer_value(value);
    *number = (uint32_t)found;
    if (!json_is_integer(value) || found < 0 || found > most)
        return vector_bad_input(vector, name, "a whole number within the schema's limits");
    return !vector->status;
}

bool vector_text(struct vector *vector, const char **text, const char *name)
{
    *text = json_string_value(json_object_get(vector->input, name));
    return *text ? !vector->status : vector_bad_input(vector, name, "a string");
}

bool vector_bytes(struct vector *vector, struct buffer *bytes, const char *name)
{
    if (bytes_of_json(bytes, json_object_get(vector->input, name)))
        return !vector->status;
    return vector_has_memory(vector, !bytes->failed) &&
           vector_bad_input(vector, name, "hex, or a list of runs, of at most 16 MiB");
}

bool vector_fixed_bytes(struct vector *vector, uint8_t *bytes, size_t size, const char *name)
{
    const char *hex;
    if (!vector_text(vector, &hex, name))
        return false;
    return (scan_hex(&hex, bytes, size) && !*hex) ||
           vector_bad_input(vector, name, "hex of the length that the schema gives");
}

bool vector_box(struct vector *vector, passdoku_box *box)
{
    const char *text;
    if (!vector_text(vector, &text, "box"))
        return false;
    if (!scan_box(&text, box) || *text)
        return vector_bad_input(vector, "box", "like \"3x3\"");
    return vector_ok(vector, passdoku_box_check(vector->context, *box));
}

bool vector_kdf(struct vector *vector, passdoku_kdf *kdf)
{
    return vector_number(vector, &kdf->memory_kib, "kdf_memory", PASSDOKU_KDF_MAX.memory_kib) &&
           vector_number(vector, &kdf->passes, "kdf_passes", PASSDOKU_KDF_MAX.passes) &&
           vector_number(vector, &kdf->lanes, "kdf_lanes", PASSDOKU_KDF_MAX.lanes) &&
           vector_ok(vector, passdoku_kdf_check_limit(vector->context, *kdf, vector->limit));
}

bool vector_recipe(struct vector *vector, struct recipe *recipe)
{
    const char *line;
    return vector_text(vector, &line, "recipe") &&
           vector_ok(vector, recipe_parse(vector->context, recipe, line));
}

void vector_refuse(struct vector *vector)
{
    vector->valid = false;
    vector->output.size = 0;
}

/* NULL for want of memory. */
static json_t *outcome_of(const struct vector *vector)
{
    struct buffer text = {0};
    json_open(&text, NULL, '{');
    json_put_text(&text, "result", vector->valid ? "valid" : "invalid");
    json_open(&text, "output", '{');
    buffer_add(&text, vector->output.bytes, vector->output.size);
    json_close(&text, '}');
    json_end_line(&text);
    json_t *outcome = vector->output.failed ? NULL : json_loads(buffer_string(&text), 0, NULL);
    buffer_free(&text);
    return outcome;
}

passdoku_status vector_compute(passdoku_context *context, json_t **outcome, const char *type,
                               const json_t *input, passdoku_kdf limit)
{
    *outcome = NULL;
    size_t i = 0;
    while (i < COUNT(types) && strcmp(types[i].name, type) != 0)
        i++;
    if (i == COUNT(types))
        return BAD(context, "this release knows no type \"%.40s\"", type);

    struct vector vector = {context, limit, input, .valid = true};
    types[i].compute(&vector);
    if (!vector.status) {
        *outcome = outcome_of(&vector);
        vector_has_memory(&vector, *outcome);
    }
    buffer_free(&vector.output);
    return vector.status;
}
