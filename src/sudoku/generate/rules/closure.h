/*
 * All the cells that singles deduce from a growing set of clues, in a plain sudoku whose solution
 * is known. It reaches the same end as sudoku/generate/rules/singles.h, but pays only for what a
 * new clue changes.
 */
#ifndef SUDOKU_GENERATE_RULES_CLOSURE_H
#define SUDOKU_GENERATE_RULES_CLOSURE_H

#include "sudoku/generate/mask.h"

/* A stack of closures over one solved grid, so that clues can be tried and taken back. */
struct closure;

/*
 * Starts with no clues, and room for `depth` pushes. Unless `naked`, it uses hidden singles alone.
 * Returns NULL if memory ran out.
 */
struct closure *closure_new(const passdoku_layout *layout, const uint8_t *solution, bool naked,
                            int depth);

void closure_free(struct closure *closure);

/* Saves the state. Nothing may be left to deduce: closure_reaches has just said no. */
void closure_push(struct closure *closure);

/* Goes back to the last state saved. */
void closure_pop(struct closure *closure);

/* Adds a clue. What follows from it is known after the next closure_reaches. */
void closure_add(struct closure *closure, int cell);

/* Makes the first cell of the queue known, and queues the singles that follow. */
void closure_learn_next(struct closure *closure);

/* Whether all the `goals` follow from the clues. It stops deducing as soon as they do. */
bool closure_reaches(struct closure *closure, const uint16_t *goals, int count);

#endif
