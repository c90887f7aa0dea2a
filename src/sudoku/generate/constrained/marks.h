/* The dots, signs, parity marks and sandwich sums that a solution has (docs/format.md, 12.4). */
#ifndef SUDOKU_GENERATE_CONSTRAINED_MARKS_H
#define SUDOKU_GENERATE_CONSTRAINED_MARKS_H

#include "sudoku/generate/constrained/puzzle_builder.h"

/* Adds all of the recipe's kinds that no line would hide. */
void lay_marks(struct puzzle_builder *builder);

#endif
