/* Runs the finders of techniques/, for one technique or for the easiest step of all. */
#ifndef SUDOKU_EXPLAIN_FIND_STEPS_H
#define SUDOKU_EXPLAIN_FIND_STEPS_H

#include "sudoku/explain/step_search.h"

/* Hands `take` the steps of a technique that are below the ceiling, some of them more than once. */
void find_steps(struct step_search *search, enum technique technique);

/* Finds the easiest step of the lowest of these tiers that has any. */
bool find_easiest(passdoku_step *step, struct step_search *search, passdoku_tier bottom,
                  passdoku_tier top);

#endif
