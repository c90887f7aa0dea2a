#include "cipher/design/steps.h"

#include "cipher/header.h"
#include "cipher/whiten.h"

static void repeat_first_block(uint8_t *block, struct stage *stage)
{
    if (stage->number == 1)
        stage_next_block(stage);
    mask_xor(block, 0, stage->input, 0, stage->bits);
}

static void xor_blocks(uint8_t *block, struct stage *stage)
{
    for (int i = 0; i < stage->k; i++)
        mask_xor(block, 0, stage_next_block(stage), 0, stage->bits);
}

/* Von Neumann's extractor. It removes all bias, if bits are independent. */
static void keep_unequal_pairs(uint8_t *block, struct stage *stage)
{
    for (size_t kept = 0; kept < stage->bits && stage_has_input(stage);) {
        const int first = stage_next_bit(stage);
        if (first != stage_next_bit(stage))
            mask_xor_bit(block, kept++, first);
    }
}

static void whiten_block(uint8_t *block, struct stage *stage)
{
    uint8_t subkey[KEY_SIZE];
    file_subkey(subkey, stage->key, "whitened");
    mask_xor(block, 0, stage_next_block(stage), 0, stage->bits);
    whiten(block, stage->layout, subkey, stage->number);
    passdoku_wipe(subkey, sizeof subkey);
}

const struct design_step design_steps[] = {
    {"repeat", .run = repeat_first_block},
    {"xor", .run = xor_blocks, .least_k = 2, .most_k = 64},
    {"neumann", .run = keep_unequal_pairs},
    {"whitened", .run = whiten_block},
    {0},
};
