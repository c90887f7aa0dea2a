/*
 * The rules of constraints, frozen by docs/format.md, 12.2. The known solution tells them a sum,
 * and which symbols are worth a look, but nothing that a solver could not work out.
 */
#ifndef SUDOKU_GENERATE_RULES_CONSTRAINED_FAMILIES_H
#define SUDOKU_GENERATE_RULES_CONSTRAINED_FAMILIES_H

#include <string.h>

#include "sudoku/generate/rules/constrained/constraint_state.h"

/* After a cell has lost a candidate. */
void apply_pairs(struct constraint_state *state, int cell);

/* After any cell of a group has. */
void apply_sum(struct constraint_state *state, const struct group *group);
void apply_combinations(struct constraint_state *state, const struct group *group);
void apply_sandwich(struct constraint_state *state, const struct group *group);

/* These look everywhere. */
void apply_innies(struct constraint_state *state);
void apply_blocks(struct constraint_state *state);
void apply_clashes(struct constraint_state *state);

/* Strikes a symbol from a set of cells, which it uses up. */
static inline void strike_from(struct constraint_state *state, struct cell_set *cells, int symbol)
{
    for (int i = 0; i < SET_WORDS; i++)
        while (cells->words[i])
            keep_only(state, 64 * i + take_lowest(&cells->words[i]), ~bit(symbol));
}

/* One of these cells must hold the symbol, so no cell that sees all its places there can. */
static inline void lock_symbol(struct constraint_state *state, const uint16_t *cells, int count,
                               int symbol)
{
    struct cell_set seeing;
    memset(&seeing, 0xFF, sizeof seeing);
    for (int i = 0; i < count; i++)
        if (candidates_of(state, cells[i]) & bit(symbol))
            set_intersect(&seeing, &state->pairs.seen[cells[i]]);
    strike_from(state, &seeing, symbol);
}

#endif
