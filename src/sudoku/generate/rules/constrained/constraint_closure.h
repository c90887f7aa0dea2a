/* All that the rules of a tier deduce from a growing set of clues and constraints. */
#ifndef SUDOKU_GENERATE_RULES_CONSTRAINED_CONSTRAINT_CLOSURE_H
#define SUDOKU_GENERATE_RULES_CONSTRAINED_CONSTRAINT_CLOSURE_H

#include "sudoku/generate/rules/constrained/constraint_state.h"

/* Strikes by the pairs of a cell that has changed, or by its group. False if none is left. */
bool follow_next_constraint(struct constraint_state *state);

/* Whether the rules fill all these cells. It stops deducing as soon as they do. */
bool constraint_closure_reaches(struct constraint_state *state, const int *goals, int count);

/* The same for all cells. */
bool constraint_closure_finishes(struct constraint_state *state);

#endif
