/* Steps and grades in plain English. */
#ifndef SUDOKU_EXPLAIN_WORDS_H
#define SUDOKU_EXPLAIN_WORDS_H

#include "sudoku/explain/explain.h"
#include "sudoku/grid/symbols.h"

/* Whole sentences on why a step holds and what follows. The sheet is as it was before the step. */
void say_step(struct buffer *text, const struct sheet *sheet, const struct deduction *step,
              struct symbols symbols);

/* "7.2" */
void say_rating(struct buffer *text, int rating);

/* "7.2 extreme XY-chain", or "9.0+ extreme" and why that is only a lower bound. */
void say_grade(struct buffer *text, const struct grade *grade);

#endif
