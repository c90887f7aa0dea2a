/* The scores by which papers on image ciphers argue that a cipher is good. */
#ifndef LAB_IMAGE_SCORES_H
#define LAB_IMAGE_SCORES_H

#include "lab/image/picture.h"

struct scores {
    double histogram[GREYS];
    double entropy;    /* of the histogram, in bits */
    double chi_square; /* of the histogram against a level one */

    /* Pearson's correlation of all neighbours to the right, below, and both; NaN if none vary. */
    double horizontal, vertical, diagonal;
};

struct scores scores_of(struct picture picture);

struct difference {
    double npcr; /* number of pixels change rate: the share of pixels that differ */
    double uaci; /* unified average changing intensity: their mean distance, as a share of white */
};

/* The pictures have one shape. */
struct difference difference_of(struct picture a, struct picture b);

#endif
