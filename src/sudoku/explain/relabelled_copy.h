/*
 * A copy of a plain sudoku's sheet in its pose. Which of several equally easy steps is found first
 * depends on how the puzzle lies, and above the hard tier that choice can change the grade. Steps
 * that are found in the twin are the same for every disguise.
 */
#ifndef SUDOKU_EXPLAIN_RELABELLED_COPY_H
#define SUDOKU_EXPLAIN_RELABELLED_COPY_H

#include "sudoku/explain/step_search.h"

struct twin;

/* For the position of a hunt. NULL if memory ran out. */
struct twin *twin_new(const struct hunt *original);

/* NULL is allowed. */
void twin_free(struct twin *twin);

/* The twin's own hunt, on a sheet that is brought up to date. */
struct hunt *twin_hunt(struct twin *twin, const struct sheet *original);

/* Turns a step of that hunt into one on the original sheet. */
void twin_translate(struct deduction *step, const struct twin *twin, const struct sheet *original);

#endif
