/* Reading an encrypted file step by step, so that its header is known before any passphrase. */
#ifndef CIPHER_DECRYPT_H
#define CIPHER_DECRYPT_H

#include "cipher/chunk.h"

struct opener {
    struct source source;
    struct header header;
    bool unlocked;
    struct cipher cipher;
    uint64_t chunks; /* read so far */
    struct chunk chunk;
};

/* Reads the header. On failure, `*opener` is NULL. */
passdoku_status opener_new(passdoku_context *context, struct opener **opener, passdoku_reader in);

/* NULL is allowed. */
void opener_free(struct opener *opener);

/* Checks the header's MAC under the file's key. */
passdoku_status opener_unlock(struct opener *opener, const uint8_t key[KEY_SIZE]);

/* Reads the next chunk, and authenticates it if the file is unlocked. Stop after the final one. */
passdoku_status opener_next(struct opener *opener);

/* Decrypts all chunks of an unlocked file. */
passdoku_status opener_decrypt(struct opener *opener, passdoku_writer out);

#endif
