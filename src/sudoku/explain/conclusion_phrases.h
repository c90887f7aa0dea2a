/* What follows from a step. sudoku/explain/form.h has an example of each. */
#ifndef SUDOKU_EXPLAIN_CONCLUSION_PHRASES_H
#define SUDOKU_EXPLAIN_CONCLUSION_PHRASES_H

#include "sudoku/explain/step.h"

void say_conclusion(struct buffer *text, const passdoku_step *step);
void say_narrowing(struct buffer *text, const passdoku_step *step);
void say_fills(struct buffer *text, const passdoku_step *step);

#endif
