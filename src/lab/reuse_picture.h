/* A picture that stays visible through a repeated mask. */
#ifndef LAB_REUSE_PICTURE_H
#define LAB_REUSE_PICTURE_H

#include "lab/experiment.h"

/* Adds a figure of it: plain, under the design that `label` names, and under ChaCha20. */
void reuse_picture(struct lab *lab, struct report *report, const char *label);

#endif
