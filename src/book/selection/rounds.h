/* How hard a generated puzzle is, by the frozen measure that orders a chapter (docs/format.md). */
#ifndef BOOK_SELECTION_ROUNDS_H
#define BOOK_SELECTION_ROUNDS_H

#include "passdoku/puzzle.h"

struct hardness {
    passdoku_tier tier;
    uint64_t score; /* higher for a harder puzzle, and so for any of a higher tier */
};

/* The puzzle must come from a recipe, and have its solution. False if memory ran out. */
bool measure_hardness(struct hardness *hardness, const passdoku_puzzle *puzzle);

#endif
