/* How hard a generated puzzle is, by the measure that orders a chapter (docs/format.md, 14.4). */
#ifndef BOOK_SELECTION_ROUNDS_H
#define BOOK_SELECTION_ROUNDS_H

#include "passdoku/puzzle.h"

/* 2^12 rounds of 2^18 candidates stay far below the tier, even with their weights. */
enum { TIER_SHIFT = 40 };

struct hardness {
    passdoku_tier tier;
    uint64_t score; /* that of the format, with the tier from bit TIER_SHIFT up */
};

/* The puzzle must come from a recipe, and have its solution. False if memory ran out. */
bool measure_hardness(struct hardness *hardness, const passdoku_puzzle *puzzle);

#endif
