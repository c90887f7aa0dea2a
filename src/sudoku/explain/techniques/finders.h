/* Each offers its hunt the steps of the hunt's technique. One family shares a file. */
#ifndef SUDOKU_EXPLAIN_TECHNIQUES_FINDERS_H
#define SUDOKU_EXPLAIN_TECHNIQUES_FINDERS_H

#include "sudoku/explain/step_search.h"

void find_hidden_singles(struct hunt *hunt);
void find_naked_singles(struct hunt *hunt);

void find_locked_candidates(struct hunt *hunt);

void find_naked_subsets(struct hunt *hunt);
void find_hidden_subsets(struct hunt *hunt);

void find_fish(struct hunt *hunt);
void find_finned_fish(struct hunt *hunt);

void find_turbot_fish(struct hunt *hunt);

void find_general_pairs(struct hunt *hunt);
void find_wings(struct hunt *hunt);
void find_w_wings(struct hunt *hunt);

void find_large_wings(struct hunt *hunt);

void find_rectangles(struct hunt *hunt);

void find_bugs(struct hunt *hunt);

void find_chains(struct hunt *hunt);

void find_forcing_chains(struct hunt *hunt);
void find_contradictions(struct hunt *hunt);

#endif
