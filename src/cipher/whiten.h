/* Whitening: a mask decides a block of keystream, but cannot be seen in it (docs/format.md, 7.3).
 */
#ifndef CIPHER_WHITEN_H
#define CIPHER_WHITEN_H

#include "platform/crypto.h"
#include "sudoku/generate/mask.h"

/*
 * Hashes packed mask `number`. The subkey keeps the result from one who knows the mask, and the
 * number keeps two blocks apart whose masks are equal, as they often are in small grids.
 */
void whiten_block_key(uint8_t block_key[KEY_SIZE], const uint8_t *mask,
                      const passdoku_layout *layout, const uint8_t subkey[KEY_SIZE],
                      uint64_t number);

/* Replaces packed mask `number` by as many bits from its block key, padded alike. */
void whiten(uint8_t *mask, const passdoku_layout *layout, const uint8_t subkey[KEY_SIZE],
            uint64_t number);

#endif
