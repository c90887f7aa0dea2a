/* The techniques as a help to the search. */
#ifndef SUDOKU_EXPLAIN_ADVICE_H
#define SUDOKU_EXPLAIN_ADVICE_H

#include "sudoku/solve/query.h"

/* Takes the steps of the tiers up to expert, which lose no solution. */
adviser advise_by_tiers;

#endif
