#include "vectors/write/suite.h"

#include <string.h>

#include "base/json.h"
#include "sudoku/formats/write_json.h"
#include "vectors/write/flags.h"

static json_t *json_of_words(const char *words)
{
    json_t *list = json_array();
    while (words && *words) {
        const size_t length = strcspn(words, " ");
        json_array_append_new(list, json_stringn(words, length));
        words += length + strspn(words + length, " ");
    }
    return list;
}

void suite_add(json_t *tests, const char *flags, const char *comment, json_t *input)
{
    const json_int_t id = (json_int_t)json_array_size(tests) + 1;
    json_array_append_new(tests, json_pack("{sI ss so so}", "tcId", id, "comment", comment, "flags",
                                           json_of_words(flags), "input", input));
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

/* Defines the flags of a test, so that none is written without its note. */
static passdoku_status add_notes(passdoku_context *context, json_t *notes, const json_t *test)
{
    const json_t *flags = json_object_get(test, "flags");
    for (size_t i = 0; i < json_array_size(flags); i++) {
        const char *flag = json_string_value(json_array_get(flags, i));
        if (json_object_set_new(notes, flag, flag_note(flag)) != 0)
            return BAD(context, "the flag %s has no note", flag);
    }
    return PASSDOKU_OK;
}

static passdoku_status add_outcome(passdoku_context *context, json_t *test, const char *type)
{
    json_t *outcome;
    const passdoku_status status =
        vector_compute(context, &outcome, type, json_object_get(test, "input"), PASSDOKU_KDF_MAX);
    if (!status)
        json_object_update(test, outcome);
    json_decref(outcome);
    return status;
}

passdoku_status suite_write(passdoku_context *context, struct buffer *text, const char *type,
                            json_t *tests)
{
    /* The source's version is the format's, so that a new release writes the same bytes. */
    /* clang-format off */
    json_t *suite = json_pack("{ss ss ss s{} sI s[{ss s{ss ss} sO}]}",
        "algorithm", "passdoku/1",
        "schema", SCHEMA_FILE,
        "header", "The cipher is EXPERIMENTAL and not for real secrets.",
        "notes",
        "numberOfTests", (json_int_t)json_array_size(tests),
        "testGroups",
            "type", type,
            "source", "name", "passdoku", "version", "1",
            "tests", tests);
    /* clang-format on */

    passdoku_status status = suite ? PASSDOKU_OK : FAIL_NO_MEMORY(context);
    for (size_t i = 0; !status && i < json_array_size(tests); i++) {
        json_t *test = json_array_get(tests, i);
        status = add_notes(context, json_object_get(suite, "notes"), test);
        if (!status)
            status = add_outcome(context, test, type);
        if (!status)
            status = context_progress(context, i + 1, json_array_size(tests));
    }
    if (!status)
        write_json_indented(text, suite);
    json_decref(suite);
    return !status && text->failed ? FAIL_NO_MEMORY(context) : status;
}
