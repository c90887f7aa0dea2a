#include "native/key.h"

passdoku_kdf kdf_of(const struct call *call)
{
    return (passdoku_kdf){(uint32_t)number_of(call, "kdfMemory", 0),
                          (uint32_t)number_of(call, "kdfPasses", 0),
                          (uint32_t)number_of(call, "kdfLanes", 0)};
}

passdoku_key_settings key_settings_of(const struct call *call)
{
    passdoku_key_settings settings = {.salt = text_of(call, "salt"), .kdf = kdf_of(call)};
    if (is_given(call, "keyCheck"))
        memcpy(settings.key_check, text_of(call, "keyCheck"), sizeof settings.key_check);
    return settings;
}

static void put_cost(struct buffer *json, const char *name, uint32_t cost)
{
    if (cost)
        json_put_integer(json, name, cost);
}

void put_key_settings(struct call *call, const passdoku_key_settings *settings)
{
    struct buffer *json = &call->reply;
    json_put_text(json, "keyCheck", *settings->key_check ? settings->key_check : NULL);
    json_put_text(json, "salt", settings->salt);
    put_cost(json, "kdfMemory", settings->kdf.memory_kib);
    put_cost(json, "kdfPasses", settings->kdf.passes);
    put_cost(json, "kdfLanes", settings->kdf.lanes);
}

/* The key itself is the output. */
static passdoku_status put_key(struct call *call, const uint8_t key[PASSDOKU_KEY_SIZE])
{
    const passdoku_kdf kdf = kdf_of(call);
    const passdoku_key_settings settings =
        passdoku_key_settings_of(key, text_of(call, "salt"), &kdf);
    const char *printed;
    TRY(passdoku_key_settings_text(call->context, &printed, &settings));
    json_put_text(&call->reply, "printed", printed);
    put_key_settings(call, &settings);
    call_output(call).write(call, key, PASSDOKU_KEY_SIZE);
    return PASSDOKU_OK;
}

CALL(key)
{
    uint8_t key[PASSDOKU_KEY_SIZE];
    const passdoku_kdf kdf = kdf_of(call);
    passdoku_status status =
        passdoku_key(call->context, key, text_of(call, "secret"), bytes_of(call, "secret").size,
                     text_of(call, "salt"), &kdf);
    if (!status)
        status = put_key(call, key);
    passdoku_wipe(key, sizeof key);
    return status;
}

CALL(keyOfBytes)
{
    const struct span key = bytes_of(call, "secret");
    if (key.size != PASSDOKU_KEY_SIZE)
        return refuse(call, "a key has %d bytes, not %zu", PASSDOKU_KEY_SIZE, key.size);
    return put_key(call, key.bytes);
}
