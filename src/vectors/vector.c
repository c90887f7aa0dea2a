#include "vectors/vector.h"

#include <string.h>

#include "base/scan.h"
#include "sudoku/generate/recipe_parse.h"
#include "vectors/runs.h"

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
    if (bytes->failed)
        return vector_ok(vector, FAIL_NO_MEMORY(vector->context));
    return vector_bad_input(vector, name, "hex, or a list of runs, of at most 16 MiB");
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

void vector_put(struct vector *vector, const char *name, json_t *value)
{
    if (json_object_set_new(vector->output, name, value) != 0)
        vector_ok(vector, FAIL_NO_MEMORY(vector->context));
}

void vector_put_bytes(struct vector *vector, const char *name, const void *bytes, size_t size)
{
    vector_put(vector, name, json_of_bytes(bytes, size));
}

passdoku_status vector_complete(passdoku_context *context, json_t *test, const char *type,
                                passdoku_kdf limit)
{
    size_t i = 0;
    while (i < COUNT(types) && strcmp(types[i].name, type) != 0)
        i++;
    if (i == COUNT(types))
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "this release knows no type \"%.40s\"", type);

    struct vector vector = {context, limit, json_object_get(test, "input"), json_object(),
                            .valid = true};
    types[i].compute(&vector);
    json_object_set_new(test, "result", json_string(vector.valid ? "valid" : "invalid"));
    json_object_set_new(test, "output", vector.output);
    return vector.status;
}
