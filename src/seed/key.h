/* From a passphrase to a key, and from a key to seeds (docs/format.md, sections 1 and 2). */
#ifndef SEED_KEY_H
#define SEED_KEY_H

#include "base/context.h"
#include "passdoku/key.h"
#include "platform/kdf.h"

/* `kdf`, with the members that are 0, or all if it is NULL, taken from `defaults`. */
passdoku_kdf kdf_or(const passdoku_kdf *kdf, passdoku_kdf defaults);

/* Whether Argon2id is defined for this cost. */
bool kdf_is_valid(passdoku_kdf kdf);

/* Hashes a salt text to the salt that Argon2id gets. */
passdoku_status salt_of_text(passdoku_context *context, uint8_t salt[SALT_SIZE], const char *text,
                             size_t size);

/* Checks and normalises the passphrase, and runs Argon2id. */
passdoku_status key_derive(passdoku_context *context, uint8_t key[KEY_SIZE], const char *passphrase,
                           size_t size, const uint8_t salt[SALT_SIZE], passdoku_kdf kdf);

/* The seed of a recipe's line. */
void key_seed(uint8_t seed[KEY_SIZE], const uint8_t key[KEY_SIZE], const char *line);

#endif
