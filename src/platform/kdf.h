/* Argon2id, version 0x13. */
#ifndef PLATFORM_KDF_H
#define PLATFORM_KDF_H

#include "platform/crypto.h"

enum { SALT_SIZE = 16 };

/* With a valid cost, this fails only for want of memory. */
bool kdf_argon2id(uint8_t key[KEY_SIZE], const char *password, size_t size,
                  const uint8_t salt[SALT_SIZE], passdoku_kdf cost);

#endif
