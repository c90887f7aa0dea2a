/* A block of keystream of which some bytes are unknown. */
#ifndef LAB_CRACK_PARTIAL_MASK_H
#define LAB_CRACK_PARTIAL_MASK_H

#include "base/macros.h"
#include "lab/crack/byte_set.h"
#include "sudoku/generate/mask.h"

enum { MAX_GAPS = 64 };

/* A byte of keystream that is not known. Its top bit lies on the cell `first`. */
struct gap {
    int first; /* bits that lie outside the grid, on either side, count as 0 */
    struct byte_set values;
};

struct partial_mask {
    const passdoku_layout *layout;
    bool kept[MAX_CELLS]; /* false in the gaps */
    int gap_count;
    struct gap gaps[MAX_GAPS];
};

/* The bits of a byte that lie in the grid, if its top bit is on the cell `first`. */
uint8_t bits_in_grid(const passdoku_layout *layout, int first);

/* Sets the cells that lie under a known byte of keystream. */
void partial_mask_set(struct partial_mask *partial, int first, uint8_t keystream);

/* Adds a gap for a byte of ciphertext whose plaintext is one of `alphabet`. */
void partial_mask_add_gap(struct partial_mask *partial, int first, uint8_t ciphertext,
                          const struct byte_set *alphabet);

/* The bytes of a message that have a bit in one block, which is counted from 0. */
struct block_bytes {
    size_t start, end;
    int first; /* the cell of the first one's top bit: 0, or up to 7 before it */
};

struct block_bytes block_bytes(const passdoku_layout *layout, size_t block);

static inline int first_cell(struct block_bytes bytes, size_t offset)
{
    return bytes.first + 8 * (int)(offset - bytes.start);
}

#endif
