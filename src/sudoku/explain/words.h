/* Steps in plain English. */
#ifndef SUDOKU_EXPLAIN_WORDS_H
#define SUDOKU_EXPLAIN_WORDS_H

#include "sudoku/explain/step.h"

/* Whole sentences on why a step holds and what follows. */
void say_step(struct buffer *text, const passdoku_step *step);

/* "7.2" */
void say_rating(struct buffer *text, int rating);

#endif
