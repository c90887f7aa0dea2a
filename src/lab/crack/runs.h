/* Finds where the message of a file in mask mode repeats one byte, with nothing else known. */
#ifndef LAB_CRACK_RUNS_H
#define LAB_CRACK_RUNS_H

#include "lab/ciphertext.h"

/* Smaller blocks, and shorter runs, are masks by chance too often. */
enum { RUN_LEAST_SYMBOLS = 9, RUN_LEAST_BITS = 256 };

struct run {
    size_t offset, length; /* of its bytes in whole blocks; it may go on at either end */
    uint8_t byte;
};

struct runs {
    const struct run *items; /* in order, and in the lab's pool */
    size_t count;
};

struct runs find_runs(struct lab *lab, const struct ciphertext *ciphertext);

#endif
