/* A picture under one design: encrypted, scored and attacked. */
#ifndef LAB_IMAGE_TRIAL_H
#define LAB_IMAGE_TRIAL_H

#include "lab/image/scores.h"

struct trial {
    struct picture encrypted;
    struct scores scores;
    struct difference difference; /* to the picture with one pixel changed, under a fresh key */

    const char *flaw;         /* that the attacker used, or NULL if they know of none */
    struct picture recovered; /* with no flaw, it is the encrypted one */
    double right;             /* the share of its pixels that are exactly so */
};

struct trial trial_run(struct lab *lab, const struct design *design, passdoku_box box,
                       struct picture plain);

#endif
