/* A file of the EXPERIMENTAL toy cipher, read step by step, or looked into. */
#ifndef PASSDOKU_ENCRYPTED_FILE_H
#define PASSDOKU_ENCRYPTED_FILE_H

#include "cipher.h"

/* How every such file begins, inside any armor. */
#define PASSDOKU_HEADER_FIRST_LINE "passdoku/1 EXPERIMENTAL toy cipher, not for real secrets"

/* What a file says of itself (docs/format.md, section 7.1). Only unlocking it proves that. */
typedef struct {
    passdoku_mode mode;
    passdoku_box box;
    passdoku_kdf kdf;
    uint8_t salt[16], mac[32];
} passdoku_header;

/*
 * It uses the context and the reader that it was opened with, until it is freed. It can be
 * decrypted or inspected once, whether or not that succeeds; another try is a
 * PASSDOKU_BAD_ARGUMENT.
 */
typedef struct passdoku_encrypted_file passdoku_encrypted_file;

/* Reads the header, which needs no passphrase. The file is NULL on failure. */
passdoku_status passdoku_encrypted_open(passdoku_context *context, passdoku_encrypted_file **file,
                                        passdoku_reader in);

/* Lends the header for as long as the file lasts. */
const passdoku_header *passdoku_encrypted_header(const passdoku_encrypted_file *file);

/* Returns whether it is armored, as text. */
bool passdoku_encrypted_has_armor(const passdoku_encrypted_file *file);

/* Returns about how long the message is, if the whole file has `stored` bytes. */
uint64_t passdoku_encrypted_estimate(const passdoku_encrypted_file *file, uint64_t stored);

/* Derives the file's key from a passphrase. `limit` is as for passdoku_decrypt. */
passdoku_status passdoku_encrypted_key(const passdoku_encrypted_file *file,
                                       uint8_t key[PASSDOKU_KEY_SIZE], const char *passphrase,
                                       size_t passphrase_size, const passdoku_kdf *limit);

/* Authenticates the header, or fails as PASSDOKU_WRONG_PASSPHRASE. */
passdoku_status passdoku_encrypted_unlock(passdoku_encrypted_file *file,
                                          const uint8_t key[PASSDOKU_KEY_SIZE]);

/* Reads the rest of a file that is unlocked, and writes as passdoku_decrypt does. */
passdoku_status passdoku_encrypted_decrypt(passdoku_encrypted_file *file, passdoku_writer out);

/* The bits of a message that one mask covers, moved to the start of a byte. Wipe it after use. */
typedef struct {
    uint64_t first_bit;
    size_t bits; /* how many of them the message has */
    uint8_t mask[PASSDOKU_MAX_CELLS / 8], whitened[PASSDOKU_MAX_CELLS / 8]; /* in that mode */
    uint8_t ciphertext[PASSDOKU_MAX_CELLS / 8], plaintext[PASSDOKU_MAX_CELLS / 8];
} passdoku_block;

typedef struct {
    uint64_t bytes, chunks, blocks;
} passdoku_message_size;

/*
 * Reads the rest of a file to measure its message, and authenticates it if it is unlocked. Unless
 * `number` is 0, it also gives that block, counted from 1; the file must then be unlocked. For 0,
 * `block` may be NULL.
 */
passdoku_status passdoku_encrypted_inspect(passdoku_encrypted_file *file,
                                           passdoku_message_size *size, passdoku_block *block,
                                           uint64_t number);

/* Wipes and frees it. NULL is allowed. */
void passdoku_encrypted_free(passdoku_encrypted_file *file);

#endif
