#include "cli/options/key_values.h"

#include <strings.h>

#include "cli/options/key.h"

static void take(struct call *call, enum option option, const char *value, bool agrees,
                 const char *source)
{
    if (given(call, option) && !agrees)
        die(EXIT_TROUBLE, "--%s is \"%s\", but %s has \"%s\"; leave the option out",
            option_texts[option].name, call->values[option], source, value);
    call->values[option] = value;
}

static void take_cost(struct call *call, enum option option, char *text, uint32_t cost,
                      const char *source)
{
    if (!cost)
        return;
    spell_decimal(text, cost);
    take(call, option, text, call_number(call, option, cost, UINT32_MAX) == cost, source);
}

static bool is_same_salt(passdoku_context *context, const char *one, const char *other)
{
    passdoku_phrase a, b;
    must(context, passdoku_normalise_salt(context, &a, one, strlen(one)), NULL);
    must(context, passdoku_normalise_salt(context, &b, other, strlen(other)), NULL);
    return a.size == b.size && memcmp(a.bytes, b.bytes, a.size) == 0;
}

void call_take_key_settings(struct call *call, struct key_values *values,
                            const passdoku_key_settings *settings, const char *source)
{
    const char *check = settings->key_check, *asked = call->values[OPT_KEY_CHECK];
    if (*check && given(call, OPT_RANDOM))
        die(EXIT_TROUBLE, "%s has a key check, so it needs its own passphrase and not --random",
            source);
    if (*check)
        take(call, OPT_KEY_CHECK, check, asked && strcasecmp(asked, check) == 0, source);
    if (given(call, OPT_KEY))
        return;
    if (settings->salt)
        take(call, OPT_SALT, settings->salt,
             is_same_salt(call->context, call_salt(call), settings->salt), source);
    take_cost(call, OPT_KDF_MEMORY, values->memory, settings->kdf.memory_kib, source);
    take_cost(call, OPT_KDF_PASSES, values->passes, settings->kdf.passes, source);
    take_cost(call, OPT_KDF_LANES, values->lanes, settings->kdf.lanes, source);
}
