/* The bits that a file stands for. */
#ifndef LAB_BIT_FILE_H
#define LAB_BIT_FILE_H

#include "lab/lab.h"

struct bit_file {
    struct bits bits;
    const char *reading; /* how it was read, such as "hex digits" */
    passdoku_box box;    /* of an encrypted file, or else 0x0 */
    const char *doubt;   /* why a verdict on these bits may mislead, or NULL */
};

/*
 * An encrypted file is its ciphertext, and ends the experiment if it is damaged. Text of nothing
 * but 0, 1 and blanks is a bit to the digit, text of hex digits and blanks is four, and any other
 * file is its bytes.
 */
struct bit_file bits_of_file(struct lab *lab, struct span file);

/* Whether the start of a file already gives so many bytes. An encrypted file is read whole. */
bool start_gives_bytes(struct lab *lab, struct span start, size_t bytes);

#endif
