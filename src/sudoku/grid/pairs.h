/* Most of what constraints say is which symbols two cells may hold. */
#ifndef SUDOKU_GRID_PAIRS_H
#define SUDOKU_GRID_PAIRS_H

#include "sudoku/grid/puzzle.h"

struct pair {
    passdoku_constraint constraint;
    int symbols;
    int cells[2];
};

/* Whether its first cell may hold `a` and its second `b`, among 1..n. */
bool pair_allows(const struct pair *pair, int a, int b);

/* What the other cell may hold, if cell 0 or 1 of the pair has a symbol. These count from 0. */
uint64_t pair_partners(const struct pair *pair, int from, int symbol);

typedef void pair_visitor(void *user, const struct pair *pair);

/* Visits the pairs of one of a puzzle's constraints. Some kinds have none. */
void visit_pairs_of(const passdoku_puzzle *puzzle, passdoku_constraint constraint,
                    pair_visitor *visit, void *user);

/* The same for all that are of a set of kinds. */
void visit_pairs(const passdoku_puzzle *puzzle, uint64_t kinds, pair_visitor *visit, void *user);

/* The symbols that each of its cells may hold, whatever the others hold. */
uint64_t allowed_symbols(passdoku_constraint constraint);

#endif
