/* The two parts of the leak experiment. Each adds its items, and its sentences of the verdict. */
#ifndef LAB_LEAK_H
#define LAB_LEAK_H

#include "lab/experiment.h"

/* Tells which of two known messages a ciphertext holds. */
void leak_which(struct lab *lab, struct report *report, size_t trials);

/* Reads a message from many ciphertexts of it, after a look at `studied` other blocks. */
void leak_copies(struct lab *lab, struct report *report, passdoku_box box, size_t studied);

/* Ends the experiment if that would take too many digs. */
void leak_copies_check(struct lab *lab, const struct report *report, passdoku_box box);

#endif
