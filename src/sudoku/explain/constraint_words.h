/* The sentences of the techniques for constraints. */
#ifndef SUDOKU_EXPLAIN_CONSTRAINT_WORDS_H
#define SUDOKU_EXPLAIN_CONSTRAINT_WORDS_H

#include "sudoku/explain/techniques/constrained/combinations.h"

/* pair_words.c */
void say_parity(struct buffer *text, const passdoku_step *step);
void say_partners(struct buffer *text, const passdoku_step *step);
void say_neighbours(struct buffer *text, const passdoku_step *step);
void say_locked_in_pair(struct buffer *text, const passdoku_step *step);
void say_clash(struct buffer *text, const passdoku_step *step);
void say_blocked_pair(struct buffer *text, const passdoku_step *step);

/* sum_words.c */
void say_sum(struct buffer *text, const passdoku_step *step);
void say_combinations(struct buffer *text, const passdoku_step *step);

/* "1+7, 2+6 or 3+5". Arithmetic is in numbers, whatever the symbols are. */
void say_combination_list(struct buffer *text, const struct combinations *sets,
                          const char *conjunction);

/* Goes on from what the whole makes, to the conclusion. */
void say_rest_of_sum(struct buffer *text, const passdoku_step *step);

/* way_words.c */

/* Goes on from a sum whose candidates have been said, to the conclusion. */
void say_by_ways(struct buffer *text, const passdoku_step *step);

/* The same, but it first sets out a sum with `others` as an equation. */
void say_equation(struct buffer *text, const passdoku_step *step);

/* area_words.c */
void say_area(struct buffer *text, const passdoku_step *step);

/* sandwich_words.c */
void say_sandwich(struct buffer *text, const passdoku_step *step);

#endif
