/* The ways to choose a few sets that have few members between them: the core of many patterns. */
#ifndef SUDOKU_EXPLAIN_TECHNIQUES_CHOICE_H
#define SUDOKU_EXPLAIN_TECHNIQUES_CHOICE_H

#include "base/bits.h"

enum { MAX_CHOSEN = 4 };

struct pick {
    uint64_t chosen;  /* indexes of sets */
    uint64_t members; /* their union */
    uint64_t untried;
};

struct choice {
    const uint64_t *sets;
    int size, members, depth;
    struct pick path[MAX_CHOSEN];
};

/* Prepares to choose `size` of the sets, none of them empty, with just so many members in all. */
struct choice choose(const uint64_t *sets, int count, int size, int members);

/* Gives the next way, unless there is none. */
bool next_pick(struct pick *pick, struct choice *choice);

#endif
