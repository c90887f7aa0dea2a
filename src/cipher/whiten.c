#include "cipher/whiten.h"

#include "cipher/blocks.h"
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
    uint8_t block_key[KEY_SIZE];
    whiten_block_key(block_key, mask, layout, subkey, number);
    chacha_block(mask, layout, block_key);
    passdoku_wipe(block_key, sizeof block_key);
}
