/* The steps that a design can take. docs/experiment.md shows how to add one. */
#ifndef CIPHER_DESIGN_STEPS_H
#define CIPHER_DESIGN_STEPS_H

#include "cipher/design/stage.h"

struct design_step {
    const char *name;
    step_function *run;
    int least_k, most_k; /* 0 if it takes no number; the least is the default */
};

/* One without a name follows the last. */
extern const struct design_step design_steps[];

#endif
