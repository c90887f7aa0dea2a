#include "cipher/design/stage.h"

#include <string.h>

void stage_make(struct stage *stage, uint8_t *block)
{
    stage->number++;
    stage->step(memset(block, 0, bytes_holding(stage->bits)), stage);
}

const uint8_t *stage_next_block(struct stage *stage)
{
    if (stage_has_input(stage) && --*stage->allowance >= 0)
        stage_make(stage->before, stage->input);
    stage->bits_left = 0;
    return stage->input;
}

int stage_next_bit(struct stage *stage)
{
    if (stage->bits_left == 0) {
        stage_next_block(stage);
        stage->bits_left = stage->bits;
    }
    return mask_bit(stage->input, stage->bits - stage->bits_left--);
}
