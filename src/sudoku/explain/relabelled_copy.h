/*
 * A copy of a plain sudoku's pencil marks in their canonical labelling. Which of several equally
 * easy steps is found first depends on how the puzzle lies, and above the hard tier that choice can
 * change the grade. Steps that are found in the copy are the same for every disguise.
 */
#ifndef SUDOKU_EXPLAIN_RELABELLED_COPY_H
#define SUDOKU_EXPLAIN_RELABELLED_COPY_H

#include "sudoku/explain/step_search.h"

struct relabelled_copy;

/* For the puzzle of a search. NULL if memory ran out. */
struct relabelled_copy *relabelled_copy_new(const struct step_search *original);

/* NULL is allowed. */
void relabelled_copy_free(struct relabelled_copy *copy);

/* The copy's own search, with its marks brought up to date. */
struct step_search *relabelled_copy_search(struct relabelled_copy *copy,
                                           const struct pencil_marks *original);

/* Turns a step of that search into one on the original marks. */
void relabelled_copy_translate(passdoku_step *step, const struct relabelled_copy *copy,
                               const struct pencil_marks *original);

#endif
