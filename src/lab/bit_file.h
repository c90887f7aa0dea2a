/* The bits that a file stands for. */
#ifndef LAB_BIT_FILE_H
#define LAB_BIT_FILE_H

#include "lab/lab.h"

/*
 * Text of nothing but 0, 1 and blanks is a bit to the digit, text of hex digits and blanks is four,
 * and any other file is its bytes. `reading` says which it was.
 */
struct bits bits_of_file(struct pool *pool, struct span file, const char **reading);

#endif
