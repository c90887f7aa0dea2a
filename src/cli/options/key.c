#include "cli/options/key.h"

#include <unistd.h>

#include "cli/io/infile.h"
#include "seed/key.h"
#include "seed/passphrase.h"

const char *call_salt(const struct call *call)
{
    return given(call, OPT_SALT) ? call->values[OPT_SALT] : "";
}

passdoku_kdf call_kdf(const struct call *call)
{
    return (passdoku_kdf){
        (uint32_t)call_number(call, OPT_KDF_MEMORY, KDF_DEFAULT.memory_kib, KDF_MAX.memory_kib),
        (uint32_t)call_number(call, OPT_KDF_PASSES, KDF_DEFAULT.passes, KDF_MAX.passes),
        (uint32_t)call_number(call, OPT_KDF_LANES, KDF_DEFAULT.lanes, KDF_MAX.lanes),
    };
}

void check_key_options(const struct call *call)
{
    call_excludes(call, OPT_KEY,
                  (enum option[]){OPT_PASSPHRASE_FILE, OPT_PASSPHRASE, OPT_RANDOM, OPT_SALT,
                                  OPT_KDF_MEMORY, OPT_KDF_PASSES, OPT_KDF_LANES, OPT_END});
    call_excludes(call, OPT_RANDOM,
                  (enum option[]){OPT_PASSPHRASE_FILE, OPT_PASSPHRASE, OPT_KEY_CHECK, OPT_END});
    call_excludes(call, OPT_PASSPHRASE, (enum option[]){OPT_PASSPHRASE_FILE, OPT_END});

    must(call->context, kdf_check(call->context, call_kdf(call)), NULL);
    const char *salt = call_salt(call);
    must(call->context, salt_normalise(call->context, &(struct phrase){0}, salt, strlen(salt)),
         NULL);
    if (given(call, OPT_KEY_CHECK))
        call_hex(call, OPT_KEY_CHECK, (uint8_t[KEY_CHECK_BYTES]){0}, KEY_CHECK_BYTES);
}

bool key_is_given(const struct call *call)
{
    return given(call, OPT_PASSPHRASE_FILE) || given(call, OPT_PASSPHRASE) ||
           given(call, OPT_KEY) || given(call, OPT_RANDOM);
}

passdoku_kdf call_kdf_limit(const struct call *call)
{
    return given(call, OPT_NO_KDF_LIMIT) ? KDF_MAX : KDF_FILE_LIMIT;
}

void must_afford(const struct call *call, passdoku_status status, const char *name)
{
    if (status == PASSDOKU_TOO_COSTLY && !given(call, OPT_NO_KDF_LIMIT))
        die(EXIT_NO, "%s: %s; if you trust the file, use --no-kdf-limit", name,
            passdoku_message(call->context));
    must(call->context, status, name);
}

passdoku_key_settings call_origin(const struct call *call, const uint8_t *key)
{
    const char *salt = call_salt(call);
    const passdoku_kdf kdf = call_kdf(call);
    passdoku_key_settings key_settings = {
        .salt = *salt ? salt : NULL,
        .kdf.memory_kib = kdf.memory_kib == KDF_DEFAULT.memory_kib ? 0 : kdf.memory_kib,
        .kdf.passes = kdf.passes == KDF_DEFAULT.passes ? 0 : kdf.passes,
        .kdf.lanes = kdf.lanes == KDF_DEFAULT.lanes ? 0 : kdf.lanes,
    };
    passdoku_key_check(key_settings.key_check, key);
    return key_settings;
}
