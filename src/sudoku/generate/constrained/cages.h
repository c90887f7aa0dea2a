/* A killer's first cages (docs/format.md, 12.5). */
#ifndef SUDOKU_GENERATE_CONSTRAINED_CAGES_H
#define SUDOKU_GENERATE_CONSTRAINED_CAGES_H

#include "sudoku/generate/constrained/puzzle_builder.h"

/*
 * Cuts small cages with which the rules finish the puzzle, or fails to. Their state must have all
 * else that the puzzle has, and is left so.
 */
bool cut_cages(struct puzzle_builder *builder);

#endif
