/* Finds the word that a user may have meant. */
#ifndef BASE_TEXT_SUGGEST_H
#define BASE_TEXT_SUGGEST_H

#include <stddef.h>

/* Set `typed` and `size`, and zero the rest. `best` stays NULL unless a word comes near. */
struct suggestion {
    const char *typed;
    size_t size;
    const char *best;
    size_t rank;
};

/* `word` is shorter than 32 bytes. */
void suggestion_consider(struct suggestion *suggestion, const char *word);

#endif
