/* The small parts of a step, as a sentence has them. */
#ifndef SUDOKU_EXPLAIN_PHRASES_H
#define SUDOKU_EXPLAIN_PHRASES_H

#include "sudoku/explain/step.h"

void say_cell(struct buffer *text, const passdoku_step *step, int cell);
void say_symbol(struct buffer *text, const passdoku_step *step, int symbol);
void say_constraint(struct buffer *text, const passdoku_step *step, int number);

/* "r4c7 is 5", or "r4c7 is not 5". */
void say_claim(struct buffer *text, const passdoku_step *step, struct candidate candidate,
               bool holds);

/* "2, 5 or 7". Constraints make symbols numbers, and three or more in a row are then "2-5". */
void say_options(struct buffer *text, const passdoku_step *step, uint64_t symbols);

void say_cells(struct buffer *text, const passdoku_step *step, const struct group *cells,
               const char *joint, const char *last_joint, bool with_candidates);

#endif
