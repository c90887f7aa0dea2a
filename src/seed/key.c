#include "seed/key.h"

#include <inttypes.h>
#include <string.h>

#include "platform/encoding.h"

passdoku_kdf kdf_or(const passdoku_kdf *kdf, passdoku_kdf defaults)
{
    if (!kdf)
        return defaults;
    return (passdoku_kdf){
        kdf->memory_kib ? kdf->memory_kib : defaults.memory_kib,
        kdf->passes ? kdf->passes : defaults.passes,
        kdf->lanes ? kdf->lanes : defaults.lanes,
    };
}

bool kdf_is_valid(passdoku_kdf kdf)
{
    return kdf.passes > 0 && kdf.lanes > 0 && kdf.lanes <= 0xFFFFFF &&
           kdf.memory_kib / 8 >= kdf.lanes;
}

static bool kdf_is_within(passdoku_kdf kdf, passdoku_kdf limit)
{
    return kdf.memory_kib <= limit.memory_kib && kdf.passes <= limit.passes &&
           kdf.lanes <= limit.lanes;
}

passdoku_status passdoku_kdf_check(passdoku_context *context, passdoku_kdf kdf)
{
    if (!kdf_is_within(kdf, PASSDOKU_KDF_MAX))
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "Argon2id may use at most %" PRIu32 " KiB, %" PRIu32 " passes and %" PRIu32
                    " lanes",
                    PASSDOKU_KDF_MAX.memory_kib, PASSDOKU_KDF_MAX.passes, PASSDOKU_KDF_MAX.lanes);
    if (!kdf_is_valid(kdf))
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "Argon2id needs at least 1 pass, 1 lane, and 8 KiB of memory for each lane");
    return PASSDOKU_OK;
}

passdoku_status passdoku_kdf_check_limit(passdoku_context *context, passdoku_kdf kdf,
                                         passdoku_kdf limit)
{
    limit = kdf_or(&limit, PASSDOKU_KDF_FILE_LIMIT);
    limit.memory_kib = MIN(limit.memory_kib, PASSDOKU_KDF_MAX.memory_kib);
    limit.passes = MIN(limit.passes, PASSDOKU_KDF_MAX.passes);
    limit.lanes = MIN(limit.lanes, PASSDOKU_KDF_MAX.lanes);
    if (kdf_is_within(kdf, limit))
        return PASSDOKU_OK;
    return FAIL(context, PASSDOKU_TOO_COSTLY,
                "it asks for memory %" PRIu32 " KiB, passes %" PRIu32 ", lanes %" PRIu32
                "; the limit is %" PRIu32 " KiB, %" PRIu32 " passes, %" PRIu32 " lanes",
                kdf.memory_kib, kdf.passes, kdf.lanes, limit.memory_kib, limit.passes, limit.lanes);
}

passdoku_status salt_of_text(passdoku_context *context, uint8_t salt[SALT_SIZE], const char *text,
                             size_t size)
{
    static const char label[] = "passdoku/1 salt ";
    enum { LABEL_SIZE = sizeof label - 1 };

    passdoku_phrase normal;
    const passdoku_status status = passdoku_normalise_salt(context, &normal, text, size);
    if (status)
        return status;
    char message[LABEL_SIZE + PASSDOKU_MAX_PHRASE];
    memcpy(message, label, LABEL_SIZE);
    memcpy(message + LABEL_SIZE, normal.bytes, normal.size);
    crypto_digest(salt, SALT_SIZE, message, LABEL_SIZE + normal.size);
    return PASSDOKU_OK;
}

passdoku_status key_derive(passdoku_context *context, uint8_t key[KEY_SIZE], const char *passphrase,
                           size_t size, const uint8_t salt[SALT_SIZE], passdoku_kdf kdf)
{
    passdoku_phrase *normal = vault_new(sizeof *normal);
    if (!normal)
        return FAIL_NO_MEMORY(context);
    passdoku_status status = passdoku_kdf_check(context, kdf);
    if (!status)
        status = passdoku_normalise_passphrase(context, normal, passphrase, size);
    if (!status && !kdf_argon2id(key, normal->bytes, normal->size, salt, kdf))
        status = FAIL(context, PASSDOKU_NO_MEMORY, "out of memory: Argon2id needs %" PRIu32 " KiB",
                      kdf.memory_kib);
    vault_free(normal, sizeof *normal);
    return status;
}

void key_seed(uint8_t seed[KEY_SIZE], const uint8_t key[KEY_SIZE], const char *line)
{
    crypto_mac(seed, key, NULL, 0, line, strlen(line));
}

passdoku_status passdoku_key(passdoku_context *context, uint8_t key[PASSDOKU_KEY_SIZE],
                             const char *passphrase, size_t passphrase_size, const char *salt,
                             const passdoku_kdf *kdf)
{
    const char *text = salt ? salt : "";
    uint8_t hashed[SALT_SIZE];
    const passdoku_status status = salt_of_text(context, hashed, text, strlen(text));
    if (status)
        return status;
    return key_derive(context, key, passphrase, passphrase_size, hashed,
                      kdf_or(kdf, PASSDOKU_KDF_DEFAULT));
}

void passdoku_key_check(char check[PASSDOKU_KEY_CHECK_SIZE], const uint8_t key[PASSDOKU_KEY_SIZE])
{
    uint8_t seed[KEY_SIZE];
    crypto_start(); /* the caller need not have made a context */
    key_seed(seed, key, "passdoku/1 check");
    hex_encode(check, seed, PASSDOKU_KEY_CHECK_SIZE / 2);
    passdoku_wipe(seed, sizeof seed);
}
