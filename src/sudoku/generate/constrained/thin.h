/* The pass that gives up all that the rules can do without (docs/format.md, 12.6). */
#ifndef SUDOKU_GENERATE_CONSTRAINED_THIN_H
#define SUDOKU_GENERATE_CONSTRAINED_THIN_H

#include "sudoku/generate/constrained/draft.h"

/* The state of the rules must have all of the puzzle but these items. It is used up. */
void thin_out(struct draft *draft, int first, int end);

#endif
