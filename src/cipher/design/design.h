/* A design, as read from its name: a kind of block, and the steps that blocks go through. */
#ifndef CIPHER_DESIGN_DESIGN_H
#define CIPHER_DESIGN_DESIGN_H

#include "cipher/blocks.h"
#include "cipher/design/steps.h"
#include "passdoku/design.h"

enum { MAX_STEPS = 8, DESIGN_NAME_SIZE = 256 };

/* {0} is raw masks. */
struct design {
    enum block_kind kind;
    int count;
    struct {
        int index; /* among design_steps */
        int k;
    } steps[MAX_STEPS];
};

/* Checks only the spelling. */
passdoku_status design_parse(passdoku_context *context, struct design *design,
                             passdoku_design named);

/* The name leaves out the base. */
void design_spell(char name[DESIGN_NAME_SIZE], const struct design *design);

/* "standard" or "mixed"; NULL for the control. */
const char *design_base(const struct design *design);

#endif
