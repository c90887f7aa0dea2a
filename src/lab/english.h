/* English to encrypt, and what an attacker knows about English in general. */
#ifndef LAB_ENGLISH_H
#define LAB_ENGLISH_H

#include "lab/lab.h"

enum { ENGLISH_SENTENCES = 41 };

/* Sentences in ASCII, in an order of a stream's choice. A long text repeats. */
struct english {
    uint16_t order[ENGLISH_SENTENCES];
    size_t taken;
};

struct english english_start(struct stream *stream);

/* The next sentences, one on a line, until they have at least `size` bytes. */
const char *english_lines(struct english *english, struct pool *pool, size_t size);

/* A new text of just `size` bytes. */
void english_write(uint8_t *text, size_t size, struct stream *stream);

/* Such as "blue otter 1", and another for each index. */
const char *english_weak_passphrase(struct pool *pool, size_t index);

/* The logarithm of each byte's chance in English. It owes nothing to that prose. */
void english_scores(double scores[256]);

/* The start of a text, for a table, with "?" for what is not printable ASCII. */
const char *english_excerpt(struct pool *pool, const uint8_t *text, size_t size);

#endif
