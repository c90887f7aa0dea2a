/* The pass that gives up all that the rules can do without (docs/format.md, 12.6). */
#ifndef SUDOKU_GENERATE_CONSTRAINED_PASS_H
#define SUDOKU_GENERATE_CONSTRAINED_PASS_H

#include "sudoku/generate/constrained/puzzle_builder.h"

/*
 * The state of the rules must have all of the puzzle but its items, and is used up. The pass may
 * end early, once the items that it has dropped have `enough` cells in all.
 */
void pass_over_items(struct puzzle_builder *builder, int enough);

#endif
