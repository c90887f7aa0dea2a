/*
 * A step of a design at work. It makes one block at a time, from as much as it needs of what the
 * stage before it makes. A block is n² bits, packed like a mask.
 */
#ifndef CIPHER_DESIGN_STAGE_H
#define CIPHER_DESIGN_STAGE_H

#include "platform/crypto.h"
#include "sudoku/generate/mask.h"

struct stage;

/* It gets a block of zeros to fill. */
typedef void step_function(uint8_t *block, struct stage *stage);

struct stage {
    const passdoku_layout *layout;
    const uint8_t *key;
    size_t bits;     /* of a block */
    int k;           /* the number after the colon in "xor:3" */
    uint64_t number; /* of the block that is being made, from 1 */

    uint8_t input[MAX_MASK_SIZE]; /* the block that was taken last */
    size_t bits_left;             /* in it */

    step_function *step;
    struct stage *before;
    int *allowance; /* how many more blocks all stages together may take; negative if overdrawn */
};

void stage_make(struct stage *stage, uint8_t *block);

/* Takes the next whole block into `input`. */
const uint8_t *stage_next_block(struct stage *stage);

int stage_next_bit(struct stage *stage);

/* Once it is false, the input is worthless. A step that waits for some input must then stop. */
static inline bool stage_has_input(const struct stage *stage)
{
    return *stage->allowance >= 0;
}

#endif
