/* English to encrypt, and what an attacker knows about English in general. */
#ifndef LAB_ENGLISH_H
#define LAB_ENGLISH_H

#include "lab/lab.h"

/* Some forty sentences in ASCII, in an order of the stream's choice. A long text repeats. */
void english_write(uint8_t *text, size_t size, struct stream *stream);

/* The logarithm of each byte's chance in English. It owes nothing to that prose. */
void english_scores(double scores[256]);

/* The start of a text, for a table, with "?" for what is not printable ASCII. */
const char *english_excerpt(struct pool *pool, const uint8_t *text, size_t size);

#endif
