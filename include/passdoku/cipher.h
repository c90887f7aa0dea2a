/* The toy cipher. It is EXPERIMENTAL and unreviewed; do not use it for real secrets. */
#ifndef PASSDOKU_CIPHER_H
#define PASSDOKU_CIPHER_H

#include "io.h"
#include "key.h"
#include "layout.h"

typedef enum {
    PASSDOKU_MODE_WHITENED, /* a puzzle for each block, whose mask goes through a keyed hash */
    PASSDOKU_MODE_HASHED,   /* one puzzle, and then XChaCha20-Poly1305; for large files */
    PASSDOKU_MODE_MASK      /* raw masks; broken, and gives the message away */
} passdoku_mode;

/* A name such as "hashed" for each mode, and then NULL. */
extern const char *const passdoku_mode_names[];

/* Reads such a name, in any case. */
passdoku_status passdoku_mode_parse(passdoku_context *context, passdoku_mode *mode,
                                    const char *text);

/* The box of the puzzles. Here, a box of 0x0 always means this one. */
#define PASSDOKU_CIPHER_BOX ((passdoku_box){7, 7})

/* The bytes of a keystream. This keeps the number of every bit within 64 bits. */
#define PASSDOKU_MAX_KEYSTREAM (UINT64_C(1) << 60)

/* How to encrypt. All zero means whitened mode, boxes of 7x7, the default cost and no armor. */
typedef struct {
    passdoku_mode mode;
    int box_rows, box_columns;
    passdoku_kdf kdf;
    bool armor;
} passdoku_cipher;

/*
 * Writes `size` bytes of raw masks, the broken keystream of mask mode, from byte `offset` on; a box
 * of 0x0 means 7x7. The same key gives the same bytes. After a failure, `bytes` must not be used.
 */
passdoku_status passdoku_keystream(passdoku_context *context, uint8_t *bytes, size_t size,
                                   const uint8_t key[PASSDOKU_KEY_SIZE], int box_rows,
                                   int box_columns, uint64_t offset);

/* Writes the first `size` of those bytes, in flat memory. */
passdoku_status passdoku_write_keystream(passdoku_context *context, passdoku_writer out,
                                         const uint8_t key[PASSDOKU_KEY_SIZE], passdoku_box box,
                                         uint64_t size);

/* Lends the recipe with which passdoku_generate makes the puzzle of a mask, counted from 1. */
passdoku_status passdoku_keystream_recipe(passdoku_context *context, const char **recipe,
                                          passdoku_box box, uint64_t number);

/* Encrypts all of `in` to `out` under a fresh random salt. `cipher` may be NULL for defaults. */
passdoku_status passdoku_encrypt(passdoku_context *context, passdoku_writer out, passdoku_reader in,
                                 const char *passphrase, size_t passphrase_size,
                                 const passdoku_cipher *cipher);

/*
 * Decrypts a file, armored or not. `out` gets authenticated chunks only, but the message is whole
 * only on PASSDOKU_OK. `limit` caps the cost that the header may ask for; NULL, or a member left
 * at 0, means 1 GiB, 16 passes and 16 lanes.
 */
passdoku_status passdoku_decrypt(passdoku_context *context, passdoku_writer out, passdoku_reader in,
                                 const char *passphrase, size_t passphrase_size,
                                 const passdoku_kdf *limit);

#endif
