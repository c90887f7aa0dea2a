/* The EXPERIMENTAL keystream: masks joined without padding (docs/format.md, section 6). */
#ifndef CIPHER_KEYSTREAM_H
#define CIPHER_KEYSTREAM_H

#include "passdoku/cipher.h"
#include "platform/crypto.h"
#include "sudoku/generate/mask.h"

/* The box that a caller of the public functions means, for whom 0x0 is the default. */
static inline passdoku_box cipher_box(int rows, int columns)
{
    return rows || columns ? (passdoku_box){rows, columns} : PASSDOKU_CIPHER_BOX;
}

/* How many masks it takes to cover the first `size` bytes, which are at most
 * PASSDOKU_MAX_KEYSTREAM. */
static inline uint64_t masks_covering(passdoku_box box, uint64_t size)
{
    const uint64_t cells = (uint64_t)box_grid_cells(box);
    return (8 * size + cells - 1) / cells;
}

passdoku_status keystream_check_range(passdoku_context *context, uint64_t offset, uint64_t size);

/* Writes mask `number`, packed. Returns false if memory ran out. */
bool keystream_mask(uint8_t *mask, const passdoku_layout *layout, const uint8_t key[KEY_SIZE],
                    uint64_t number);

struct keystream {
    const passdoku_layout *layout;
    const uint8_t *key;
    const uint8_t *whitening; /* the subkey under which each mask is whitened, or NULL for none */
};

/* The part of the keystream that a caller's whole work uses, against which progress is told. */
struct progress_range {
    uint64_t start, size; /* a size of 0 is unknown */
};

/* XORs `bytes` with the keystream from byte `offset` on. */
passdoku_status keystream_xor(passdoku_context *context, uint8_t *bytes, size_t size,
                              struct keystream keystream, uint64_t offset,
                              struct progress_range range);

#endif
