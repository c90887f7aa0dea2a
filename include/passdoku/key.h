/* From a passphrase to a key. */
#ifndef PASSDOKU_KEY_H
#define PASSDOKU_KEY_H

#include "context.h"

enum { PASSDOKU_KEY_SIZE = 32, PASSDOKU_KEY_CHECK_SIZE = 5 };

/* The cost of Argon2id. A member left at 0 takes its default: 65536 KiB, 3 passes, 1 lane. */
typedef struct {
    uint32_t memory_kib, passes, lanes;
} passdoku_kdf;

#define PASSDOKU_KDF_DEFAULT ((passdoku_kdf){65536, 3, 1})

/* The most that the library computes, whoever asks. Argon2id itself allows more. */
#define PASSDOKU_KDF_MAX ((passdoku_kdf){16777216, 1024, 256})

/* What a stranger's file may ask for, unless the user allows more. */
#define PASSDOKU_KDF_FILE_LIMIT ((passdoku_kdf){1048576, 16, 16})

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

/* Returns the settings of a key that was derived so, with 0 for defaults. `salt` is not copied. */
passdoku_key_settings passdoku_key_settings_of(const uint8_t key[PASSDOKU_KEY_SIZE],
                                               const char *salt, const passdoku_kdf *kdf);

/* Lends them as they are printed, one on each line: "key-check: 62d2", "salt: 'Week 1'". */
passdoku_status passdoku_key_settings_text(passdoku_context *context, const char **text,
                                           const passdoku_key_settings *settings);

/* ---- Checks that can come before the wait for a key ---- */

enum {
    PASSDOKU_MAX_PHRASE = 4096, /* bytes in normal form, so that all spellings fare alike */
    PASSDOKU_MAX_PHRASE_INPUT = 4 * PASSDOKU_MAX_PHRASE /* no text shrinks to a quarter */
};

/* A text in Unicode's normal form C, with no NUL after it. Wipe it after use. */
typedef struct {
    char bytes[PASSDOKU_MAX_PHRASE];
    size_t size;
} passdoku_phrase;

/* Checks a passphrase, and gives the form of it that a key is derived from. */
passdoku_status passdoku_normalise_passphrase(passdoku_context *context, passdoku_phrase *phrase,
                                              const char *text, size_t size);

/* The same for a salt, which may be empty. */
passdoku_status passdoku_normalise_salt(passdoku_context *context, passdoku_phrase *phrase,
                                        const char *text, size_t size);

/*
 * Returns a warning if a passphrase has characters that count but are easily overlooked, such as a
 * space at its end. Else it returns NULL.
 */
const char *passdoku_passphrase_warning(const passdoku_phrase *phrase);

/* Passes a cost that has no member at 0, is valid, and lies within PASSDOKU_KDF_MAX. */
passdoku_status passdoku_kdf_check(passdoku_context *context, passdoku_kdf kdf);

/*
 * Fails as PASSDOKU_TOO_COSTLY if a file's cost is over `limit`, or over PASSDOKU_KDF_MAX. A member
 * of `limit` that is 0 means that of PASSDOKU_KDF_FILE_LIMIT.
 */
passdoku_status passdoku_kdf_check_limit(passdoku_context *context, passdoku_kdf kdf,
                                         passdoku_kdf limit);

#endif
