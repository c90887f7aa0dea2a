/* From a passphrase to a key, and from a key to seeds (docs/format.md, sections 1 and 2). */
#ifndef SEED_KEY_H
#define SEED_KEY_H

#include "base/context.h"
#include "platform/kdf.h"

enum { KEY_CHECK_BYTES = 2 };

#define KDF_DEFAULT ((passdoku_kdf){65536, 3, 1})

/* The most that this implementation computes, whoever asks. Argon2id itself allows more. */
#define KDF_MAX ((passdoku_kdf){16777216, 1024, 256})

/* What a stranger's file may ask for, unless the user allows more. */
#define KDF_FILE_LIMIT ((passdoku_kdf){1048576, 16, 16})

/* `kdf`, with the members that are 0, or all if it is NULL, taken from `defaults`. */
passdoku_kdf kdf_or(const passdoku_kdf *kdf, passdoku_kdf defaults);

/* Whether Argon2id is defined for this cost. */
bool kdf_is_valid(passdoku_kdf kdf);

bool kdf_is_within(passdoku_kdf kdf, passdoku_kdf limit);

/* Passes a cost that is valid and within KDF_MAX. */
passdoku_status kdf_check(passdoku_context *context, passdoku_kdf kdf);

/* Refuses, as too costly, a file that asks for more than `limit` or than KDF_MAX. */
passdoku_status kdf_check_limit(passdoku_context *context, passdoku_kdf kdf, passdoku_kdf limit);

/* Hashes a salt text to the salt that Argon2id gets. */
passdoku_status salt_of_text(passdoku_context *context, uint8_t salt[SALT_SIZE], const char *text,
                             size_t size);

/* Checks and normalises the passphrase, and runs Argon2id. */
passdoku_status key_derive(passdoku_context *context, uint8_t key[KEY_SIZE], const char *passphrase,
                           size_t size, const uint8_t salt[SALT_SIZE], passdoku_kdf kdf);

/* The seed of a recipe's line. */
void key_seed(uint8_t seed[KEY_SIZE], const uint8_t key[KEY_SIZE], const char *line);

#endif
