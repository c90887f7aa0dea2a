/* Sealing and opening the chunks of a file, in any mode (docs/format.md, section 7). */
#ifndef CIPHER_CHUNK_H
#define CIPHER_CHUNK_H

#include "cipher/header.h"
#include "sudoku/grid/layout.h"

enum { CHUNK_SIZE = 65536, MAX_TAG_SIZE = HASH_SIZE };

struct chunk {
    uint64_t index;
    bool final;
    size_t size; /* without the tag */
    uint8_t plain[CHUNK_SIZE];
    uint8_t stored[CHUNK_SIZE + MAX_TAG_SIZE]; /* the ciphertext, then the tag */
};

/* What the chunks of one file have in common. */
struct cipher {
    passdoku_context *context;
    passdoku_header header;
    passdoku_layout *layout;
    uint8_t key[KEY_SIZE];
    uint8_t chunk_key[KEY_SIZE]; /* of the tags, or in hashed mode of XChaCha20-Poly1305 */
    uint8_t whitening_key[KEY_SIZE];
};

size_t tag_size(passdoku_mode mode);

/* In hashed mode, this digs the one puzzle. Call cipher_end even if it fails. */
passdoku_status cipher_start(struct cipher *cipher, passdoku_context *context,
                             const passdoku_header *header, const uint8_t key[KEY_SIZE]);

void cipher_end(struct cipher *cipher);

/* From `plain` to `stored`. */
passdoku_status chunk_seal(const struct cipher *cipher, struct chunk *chunk);

/* Checks the tag, and digs nothing. It may overwrite `plain`. */
bool chunk_authenticate(const struct cipher *cipher, struct chunk *chunk);

/* From `stored` to `plain`, for a chunk that has just passed chunk_authenticate. */
passdoku_status chunk_open(const struct cipher *cipher, struct chunk *chunk);

#endif
