/*
 * The rules beyond singles, frozen by docs/format.md, section 8. Each looks only for the patterns
 * that a change may have made. The known solution shortens that search, but strikes nothing.
 */
#ifndef SUDOKU_GENERATE_RULES_FAMILIES_H
#define SUDOKU_GENERATE_RULES_FAMILIES_H

#include "sudoku/generate/rules/tier_state.h"

/* After a symbol has lost a place in a full region, and still has several. */
void locked_candidates(struct tier_state *state, int region, int symbol);
void hidden_subset(struct tier_state *state, int region, int symbol);
void fish(struct tier_state *state, int region, int symbol);

/* After a cell has lost a candidate. */
void naked_subset(struct tier_state *state, int region, int position);

/* Looks everywhere, and returns whether it struck a candidate. */
bool wings(struct tier_state *state);

#endif
