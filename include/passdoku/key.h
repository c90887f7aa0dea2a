/* From a passphrase to a key. */
#ifndef PASSDOKU_KEY_H
#define PASSDOKU_KEY_H

#include "context.h"

enum { PASSDOKU_KEY_SIZE = 32, PASSDOKU_KEY_CHECK_SIZE = 5 };

/* The cost of Argon2id. A member left at 0 takes its default: 65536 KiB, 3 passes, 1 lane. */
typedef struct {
    uint32_t memory_kib, passes, lanes;
} passdoku_kdf;

/* What is printed beside a recipe, so that the owner of the passphrase can get the key again. */
typedef struct {
    char key_check[PASSDOKU_KEY_CHECK_SIZE]; /* or empty */
    const char *salt;                        /* UTF-8, or NULL for the default */
    passdoku_kdf kdf;
} passdoku_key_settings;

/* Derives a key from a UTF-8 passphrase. `salt` (UTF-8 text) and `kdf` may be NULL for defaults. */
passdoku_status passdoku_key(passdoku_context *context, uint8_t key[PASSDOKU_KEY_SIZE],
                             const char *passphrase, size_t passphrase_size, const char *salt,
                             const passdoku_kdf *kdf);

/* Writes the four hex digits, and a NUL, that tell whether a passphrase was mistyped. */
void passdoku_key_check(char check[PASSDOKU_KEY_CHECK_SIZE], const uint8_t key[PASSDOKU_KEY_SIZE]);

#endif
