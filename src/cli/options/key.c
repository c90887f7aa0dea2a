#include "cli/options/key.h"

#include <unistd.h>

#include "cli/io/infile.h"

const char *call_salt(const struct call *call)
{
    return given(call, OPT_SALT) ? call->values[OPT_SALT] : "";
}

passdoku_kdf call_kdf(const struct call *call)
{
    return (passdoku_kdf){
        (uint32_t)call_number(call, OPT_KDF_MEMORY, PASSDOKU_KDF_DEFAULT.memory_kib,
                              PASSDOKU_KDF_MAX.memory_kib),
        (uint32_t)call_number(call, OPT_KDF_PASSES, PASSDOKU_KDF_DEFAULT.passes,
                              PASSDOKU_KDF_MAX.passes),
        (uint32_t)call_number(call, OPT_KDF_LANES, PASSDOKU_KDF_DEFAULT.lanes,
                              PASSDOKU_KDF_MAX.lanes),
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

    must(call->context, passdoku_kdf_check(call->context, call_kdf(call)), NULL);
    const char *salt = call_salt(call);
    must(call->context,
         passdoku_normalise_salt(call->context, &(passdoku_phrase){0}, salt, strlen(salt)), NULL);
    uint8_t check[PASSDOKU_KEY_CHECK_SIZE / 2];
    if (given(call, OPT_KEY_CHECK))
        call_hex(call, OPT_KEY_CHECK, check, sizeof check);
}

bool key_is_given(const struct call *call)
{
    return given(call, OPT_PASSPHRASE_FILE) || given(call, OPT_PASSPHRASE) ||
           given(call, OPT_KEY) || given(call, OPT_RANDOM);
}

passdoku_kdf call_kdf_limit(const struct call *call)
{
    return given(call, OPT_NO_KDF_LIMIT) ? PASSDOKU_KDF_MAX : PASSDOKU_KDF_FILE_LIMIT;
}

void must_afford(const struct call *call, passdoku_status status, const char *name)
{
    if (status == PASSDOKU_TOO_COSTLY && !given(call, OPT_NO_KDF_LIMIT))
        die(EXIT_NO, "%s: %s; if you trust the file, use --no-kdf-limit", name,
            passdoku_message(call->context));
    must(call->context, status, name);
}

passdoku_key_settings call_key_settings(const struct call *call, const uint8_t *key)
{
    const passdoku_kdf kdf = call_kdf(call);
    return passdoku_key_settings_of(key, call_salt(call), &kdf);
}
