/* One for each family. It offers a search the steps of the technique that it is for. */
#ifndef SUDOKU_EXPLAIN_TECHNIQUES_FINDERS_H
#define SUDOKU_EXPLAIN_TECHNIQUES_FINDERS_H

#include "sudoku/explain/step_search.h"

void find_hidden_singles(struct step_search *search);
void find_naked_singles(struct step_search *search);

void find_locked_candidates(struct step_search *search);

void find_naked_subsets(struct step_search *search);
void find_hidden_subsets(struct step_search *search);

void find_fish(struct step_search *search);
void find_finned_fish(struct step_search *search);

void find_turbot_fish(struct step_search *search);

void find_general_pairs(struct step_search *search);
void find_wings(struct step_search *search);
void find_w_wings(struct step_search *search);

void find_large_wings(struct step_search *search);

void find_rectangles(struct step_search *search);

void find_bugs(struct step_search *search);

void find_chains(struct step_search *search);

void find_forcing_chains(struct step_search *search);
void find_contradictions(struct step_search *search);

/* Those of constrained/. */

void find_parity(struct step_search *search);
void find_partners(struct step_search *search);
void find_neighbours(struct step_search *search);

void find_locked_in_pairs(struct step_search *search);
void find_clashes(struct step_search *search);
void find_blocked_pairs(struct step_search *search);

void find_sums(struct step_search *search);
void find_combinations(struct step_search *search);
void find_locked_in_combinations(struct step_search *search);

void find_sandwiches(struct step_search *search);

void find_areas(struct step_search *search);

#endif
