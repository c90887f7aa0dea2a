/*
 * Designs: ways to turn masks into a keystream (docs/format.md, section 13). They are EXPERIMENTAL,
 * many are broken, and none is for real secrets.
 */
#ifndef PASSDOKU_DESIGN_H
#define PASSDOKU_DESIGN_H

#include "cipher.h"

/* All zero means raw masks of the standard grid. */
typedef struct {
    const char *steps; /* such as "xor:2,neumann", or NULL for "mask" */
    bool mixed_base;   /* each mask is dug from a solution of its own */
} passdoku_design;

/* Returns each word that a design can have, such as "xor", and then NULL. */
const char *passdoku_design_word(int index);

/* Refuses a design that is misspelled, that never yields a bit, or that takes too many masks. */
passdoku_status passdoku_design_check(passdoku_context *context, passdoku_design design);

/* As passdoku_write_keystream, for any design. */
passdoku_status passdoku_write_design(passdoku_context *context, passdoku_writer out,
                                      const uint8_t key[PASSDOKU_KEY_SIZE], passdoku_design design,
                                      passdoku_box box, uint64_t size);

#endif
