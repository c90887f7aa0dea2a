/* Two attacks on an encrypted picture. They know its shape and the design's flaws, but no key. */
#ifndef LAB_IMAGE_RECOVER_H
#define LAB_IMAGE_RECOVER_H

#include "lab/image/flaws.h"
#include "lab/image/picture.h"

/* For a design that repeats one block. It takes neighbouring pixels to be alike. */
struct picture recover_repeated(struct lab *lab, struct picture encrypted,
                                const struct flaws *flaws);

/* For a design whose flaws have some strength. It takes the picture to have areas of one grey. */
struct picture recover_correlated(struct lab *lab, struct picture encrypted,
                                  const struct flaws *flaws);

#endif
