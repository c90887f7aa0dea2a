/* A puzzle's way out to text and back. */
#ifndef FUZZ_REWRITE_H
#define FUZZ_REWRITE_H

#include "sudoku/grid/puzzle.h"

/* If the style holds the puzzle, its text must read as the same cells on the same layout. */
void check_rewriting(passdoku_puzzle puzzle, struct style style);

#endif
