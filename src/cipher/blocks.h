/* The blocks that a keystream starts from: masks, or ChaCha20 as a control. */
#ifndef CIPHER_BLOCKS_H
#define CIPHER_BLOCKS_H

#include "platform/crypto.h"
#include "sudoku/generate/mask.h"
#include "sudoku/generate/recipe.h"

enum block_kind { STANDARD_MASKS, MIXED_MASKS, CHACHA_BLOCKS, BLOCK_KINDS };

struct block_source {
    enum block_kind kind;
    const passdoku_layout *layout;
    const uint8_t *key;
};

/* The solution and the order of mask `number`, from 1. The source must be of masks. */
void blocks_undug(struct masked_grid *grid, uint16_t *order, struct block_source source,
                  uint64_t number);

/* The first n² bits of ChaCha20 under a key, padded as a lone mask. */
void chacha_block(uint8_t *block, const passdoku_layout *layout, const uint8_t key[KEY_SIZE]);

/*
 * Writes the `count` blocks that follow the first `skipped`, each padded as a lone mask. Returns
 * false if memory ran out.
 */
bool blocks_make(uint8_t *blocks, struct block_source source, uint64_t skipped, size_t count,
                 unsigned jobs);

#endif
