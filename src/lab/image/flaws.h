/* What an attacker learns of a design by running it under a key of their own. */
#ifndef LAB_IMAGE_FLAWS_H
#define LAB_IMAGE_FLAWS_H

#include "lab/lab.h"

/* The blocks that they study. */
enum { STUDIED_BLOCKS = 48 };

/* A cell whose bit goes with that of another, or against it. */
struct partner {
    int cell;
    float correlation;
};

/* Here a one counts as +1 and a zero as -1. What chance could explain is left out. */
struct flaws {
    const passdoku_layout *layout;
    bool repeats; /* all blocks are the same */
    double bias;  /* the mean bit */

    /*
     * Those of a cell run from first[cell] up to first[cell + 1]. They only strengthen the evidence
     * of a bias, so none are sought without one, nor if blocks repeat.
     */
    const struct partner *partners;
    const size_t *first;

    /* The sum of the squares of the bias and of a cell's correlations; 0 if there are none. */
    double strength;
};

struct flaws flaws_of(struct pool *pool, const passdoku_layout *layout, struct bits blocks);

#endif
