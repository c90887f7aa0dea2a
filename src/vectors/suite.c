#include "vectors/suite.h"

#include <string.h>

#include "base/json.h"
#include "sudoku/formats/write_json.h"

void suite_add(json_t *tests, const char *flag, const char *comment, json_t *input)
{
    const json_int_t id = (json_int_t)json_array_size(tests) + 1;
    json_array_append_new(tests, json_pack("{sI ss s[s*] so}", "tcId", id, "comment", comment,
                                           "flags", flag, "input", input));
}

json_t *key_input(const char *passphrase, size_t size, const char *salt_text, passdoku_kdf kdf)
{
    /* clang-format off */
    return json_pack("{so so sI sI sI}",
        "passphrase", json_of_bytes(passphrase, size),
        "salt_text", json_of_bytes(salt_text, strlen(salt_text)),
        "kdf_memory", (json_int_t)kdf.memory_kib,
        "kdf_passes", (json_int_t)kdf.passes,
        "kdf_lanes", (json_int_t)kdf.lanes);
    /* clang-format on */
}

json_t *recipe_input(const uint8_t key[KEY_SIZE], const char *recipe)
{
    return json_pack("{so ss}", "key", json_of_bytes(key, KEY_SIZE), "recipe", recipe);
}

json_t *puzzle_input(json_t *key, const char *recipe)
{
    json_object_set_new(key, "recipe", json_string(recipe));
    return key;
}

json_t *with_layout(json_t *input, const passdoku_layout *layout)
{
    if (!layout)
        return input;
    struct buffer text = {0};
    json_open(&text, NULL, '{');
    json_put_integer(&text, "size", layout->symbols);
    if (!layout->plain)
        json_put_layout(&text, layout);
    json_end_line(&text);
    json_t *object = json_loads(buffer_string(&text), 0, NULL);
    json_must_have_memory(object);
    buffer_free(&text);
    json_object_del(object, "variant");
    json_object_set_new(input, "layout", object);
    return input;
}

passdoku_status suite_write(passdoku_context *context, struct buffer *text, const char *type,
                            json_t *tests)
{
    /* clang-format off */
    json_t *suite = json_pack("{ss ss ss sI s[{ss sO}]}",
        "algorithm", "passdoku/1",
        "schema", SCHEMA_FILE,
        "header", "The cipher is EXPERIMENTAL and not for real secrets.",
        "numberOfTests", (json_int_t)json_array_size(tests),
        "testGroups", "type", type, "tests", tests);
    /* clang-format on */

    passdoku_status status = suite ? PASSDOKU_OK : FAIL_NO_MEMORY(context);
    for (size_t i = 0; !status && i < json_array_size(tests); i++) {
        status = vector_complete(context, json_array_get(tests, i), type, PASSDOKU_KDF_MAX);
        if (!status)
            status = context_progress(context, i + 1, json_array_size(tests));
    }
    if (!status)
        write_json_indented(text, suite);
    json_decref(suite);
    return !status && text->failed ? FAIL_NO_MEMORY(context) : status;
}
