#include "platform/kdf.h"

#include <argon2.h>
#include <sodium.h>

/* libsodium picks a vector kernel at run time, but can only do one lane. */
static bool by_libsodium(uint8_t key[KEY_SIZE], const char *password, size_t size,
                         const uint8_t salt[SALT_SIZE], passdoku_kdf cost)
{
    const uint64_t memory = (uint64_t)cost.memory_kib * 1024;
    return memory == (size_t)memory &&
           crypto_pwhash(key, KEY_SIZE, password, size, salt, cost.passes, (size_t)memory,
                         crypto_pwhash_ALG_ARGON2ID13) == 0;
}

static bool by_libargon2(uint8_t key[KEY_SIZE], const char *password, size_t size,
                         const uint8_t salt[SALT_SIZE], passdoku_kdf cost)
{
    /* libargon2 writes to its inputs only when a flag asks it to clear them. */
    argon2_context work = {
        .pwd = (uint8_t *)password,
        .pwdlen = (uint32_t)size,
        .salt = (uint8_t *)salt,
        .saltlen = SALT_SIZE,
        .t_cost = cost.passes,
        .m_cost = cost.memory_kib,
        .lanes = cost.lanes,
        /* If it cannot start one more, it leaks its memory, and before 2019 it crashes too. */
        .threads = 1,
        .version = ARGON2_VERSION_13,
    };
    work.out = key;
    work.outlen = KEY_SIZE;
    return argon2id_ctx(&work) == ARGON2_OK;
}

bool kdf_argon2id(uint8_t key[KEY_SIZE], const char *password, size_t size,
                  const uint8_t salt[SALT_SIZE], passdoku_kdf cost)
{
    const bool done = cost.lanes == 1 ? by_libsodium(key, password, size, salt, cost)
                                      : by_libargon2(key, password, size, salt, cost);
    sodium_stackzero(16384); /* crypto_pwhash leaves a copy of the key there */
    return done;
}
