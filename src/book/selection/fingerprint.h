/* A number that is the same for a puzzle in every disguise (docs/format.md, section 14.2). */
#ifndef BOOK_SELECTION_FINGERPRINT_H
#define BOOK_SELECTION_FINGERPRINT_H

#include "passdoku/puzzle.h"

/* The puzzle must have its solution. Different puzzles share one only rarely. */
uint64_t puzzle_fingerprint(const passdoku_puzzle *puzzle);

#endif
