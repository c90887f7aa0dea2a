/* Reading an encrypted file step by step, so that its header is known before any passphrase. */
#ifndef CIPHER_ENCRYPTED_FILE_H
#define CIPHER_ENCRYPTED_FILE_H

#include "cipher/chunk.h"

struct passdoku_encrypted_file {
    struct source source;
    passdoku_header header;
    bool unlocked, begun;
    struct cipher cipher;
    uint64_t chunks; /* read so far */
    struct chunk chunk;
};

/* Allows one pass over the chunks. A second would skip the one at which the first had failed. */
passdoku_status begin_chunks(passdoku_encrypted_file *file, bool needs_key);

/* Reads the next chunk, and authenticates it if the file is unlocked. Stop after the final one. */
passdoku_status read_chunk(passdoku_encrypted_file *file);

#endif
