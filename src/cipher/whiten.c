#include "cipher/whiten.h"

#include "platform/encoding.h"

void whiten_block_key(uint8_t block_key[KEY_SIZE], const uint8_t *mask,
                      const passdoku_layout *layout, const uint8_t subkey[KEY_SIZE],
                      uint64_t number)
{
    uint8_t prefix[8];
    le64_encode(prefix, number);
    crypto_mac(block_key, subkey, prefix, sizeof prefix, mask, mask_size(layout));
}

void whiten(uint8_t *mask, const passdoku_layout *layout, const uint8_t subkey[KEY_SIZE],
            uint64_t number)
{
    const size_t size = mask_size(layout), padding = 8 * size - (size_t)layout->cells;
    uint8_t block_key[KEY_SIZE];
    whiten_block_key(block_key, mask, layout, subkey, number);
    crypto_chacha(mask, size, block_key, 0);
    mask[size - 1] &= (uint8_t)(0xFF << padding);
    passdoku_wipe(block_key, sizeof block_key);
}
