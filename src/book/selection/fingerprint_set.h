/* The fingerprints of a book's puzzles so far, each with its chapter; {0} is empty. */
#ifndef BOOK_SELECTION_FINGERPRINT_SET_H
#define BOOK_SELECTION_FINGERPRINT_SET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { NO_CHAPTER = -1 };

struct fingerprint_set {
    struct fingerprint_bucket *buckets;
    size_t count, capacity;
};

/* The chapter that has it, or NO_CHAPTER. */
int fingerprint_set_find(const struct fingerprint_set *set, uint64_t fingerprint);

/* Adds one that is new. False if memory ran out. */
bool fingerprint_set_add(struct fingerprint_set *set, uint64_t fingerprint, int chapter);

void fingerprint_set_free(struct fingerprint_set *set);

#endif
