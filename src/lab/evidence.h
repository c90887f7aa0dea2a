/* What an attacker has of a victim's file, and three ways to test a key against it. */
#ifndef LAB_EVIDENCE_H
#define LAB_EVIDENCE_H

#include "cipher/header.h"
#include "lab/lab.h"

struct evidence {
    const passdoku_layout *layout;
    passdoku_header header;
    uint8_t mask[MAX_MASK_SIZE]; /* the first, from a known start of the message */
    int clues;
};

/* Encrypts a message as `encrypt` would, and keeps what an attacker can read of the file. */
struct evidence evidence_intercept(struct lab *lab, passdoku_box box, const char *passphrase);

bool evidence_fits_mac(const struct evidence *evidence, const uint8_t key[KEY_SIZE]);

bool evidence_fits_puzzle(const struct evidence *evidence, const struct masked_grid *grid);

/* Whether the mask keeps few enough of this order's early cells to have been dug in it. */
bool evidence_fits_order(const struct evidence *evidence, const uint16_t *order);

/* The start of an order, where a dig keeps next to nothing: 300 cells at 49x49. */
static inline int early_cells(const passdoku_layout *layout)
{
    return layout->cells / 8;
}

#endif
