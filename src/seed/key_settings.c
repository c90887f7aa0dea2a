#include "seed/key_settings.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/json.h"
#include "base/scan.h"
#include "base/text/quote.h"

passdoku_key_settings passdoku_key_settings_of(const uint8_t key[PASSDOKU_KEY_SIZE],
                                               const char *salt, const passdoku_kdf *kdf)
{
    const passdoku_kdf usual = PASSDOKU_KDF_DEFAULT, cost = kdf ? *kdf : usual;
    passdoku_key_settings settings = {
        .salt = salt && *salt ? salt : NULL,
        .kdf.memory_kib = cost.memory_kib == usual.memory_kib ? 0 : cost.memory_kib,
        .kdf.passes = cost.passes == usual.passes ? 0 : cost.passes,
        .kdf.lanes = cost.lanes == usual.lanes ? 0 : cost.lanes,
    };
    passdoku_key_check(settings.key_check, key);
    return settings;
}

passdoku_status check_key_settings(passdoku_context *context, const passdoku_key_settings *settings)
{
    uint8_t bytes[PASSDOKU_KEY_CHECK_SIZE / 2];
    const char *rest = settings ? settings->key_check : "";
    scan_hex(&rest, bytes, sizeof bytes);
    return *rest ? FAIL(context, PASSDOKU_BAD_ARGUMENT, "a key check has four hex digits")
                 : PASSDOKU_OK;
}

static void add_cost(struct buffer *text, const char *between, const char *name, uint32_t cost)
{
    if (cost)
        buffer_printf(text, "%s%s: %" PRIu32, between, name, cost);
}

static void add_settings(struct buffer *text, const passdoku_key_settings *key_settings,
                         const char *before, const char *between)
{
    if (*key_settings->key_check) {
        buffer_add_text(text, before);
        buffer_add_text(text, "key-check: ");
        buffer_add_text(text, key_settings->key_check);
    }
    if (key_settings->salt) {
        buffer_printf(text, "%ssalt: ", between);
        write_quoted(text, key_settings->salt);
    }
    add_cost(text, between, "kdf-memory", key_settings->kdf.memory_kib);
    add_cost(text, between, "kdf-passes", key_settings->kdf.passes);
    add_cost(text, between, "kdf-lanes", key_settings->kdf.lanes);
}

void write_key_settings(struct buffer *text, const passdoku_key_settings *key_settings,
                        const char *between)
{
    add_settings(text, key_settings, "", between);
}

passdoku_status passdoku_key_settings_text(passdoku_context *context, const char **text,
                                           const passdoku_key_settings *settings)
{
    *text = "";
    if (check_key_settings(context, settings))
        return PASSDOKU_BAD_ARGUMENT;
    write_key_settings(context_text(context), settings, "\n");
    const passdoku_status status = context_lend(context, text);
    *text += **text == '\n'; /* if there is no key check */
    return status;
}

void write_recipe_lines(struct buffer *text, const passdoku_key_settings *key_settings,
                        const char *recipe, const char *lead)
{
    char between[8];
    snprintf(between, sizeof between, "\n%s", lead);
    buffer_add_text(text, lead);
    buffer_add_text(text, "recipe: ");
    buffer_add_text(text, recipe);
    add_settings(text, key_settings, between, between);
    buffer_add_char(text, '\n');
}

static void put_cost(struct buffer *json, const char *name, uint32_t cost)
{
    if (cost)
        json_put_integer(json, name, cost);
}

void json_put_recipe(struct buffer *json, const passdoku_key_settings *key_settings,
                     const char *recipe)
{
    json_put_text(json, "recipe", recipe);
    json_put_text(json, "key_check", *key_settings->key_check ? key_settings->key_check : NULL);
    json_put_text(json, "salt", key_settings->salt);
    put_cost(json, "kdf_memory", key_settings->kdf.memory_kib);
    put_cost(json, "kdf_passes", key_settings->kdf.passes);
    put_cost(json, "kdf_lanes", key_settings->kdf.lanes);
}
