/* The complete search of any layout. */
#ifndef SUDOKU_SOLVE_SEARCH_H
#define SUDOKU_SOLVE_SEARCH_H

#include "sudoku/solve/query.h"

/* A symbol that the search put into a cell. */
struct decision {
    uint16_t cell;
    uint8_t symbol;   /* from 0 */
    bool spent;       /* all its solutions are known, given the earlier ones that are not spent */
    uint32_t changes; /* of the candidates, before it */
};

/* What a search has left undone: all within the candidates, but for the spent decisions. */
struct remainder {
    const uint64_t *candidates; /* no single is left to be struck from its regions */
    const struct decision *path;
    size_t depth;
};

/* Hands in the solutions that lie within `candidates`, which stand in for the query's puzzle. */
void search(struct query *query, const uint64_t *candidates);

/* The same, but it looks for help after so many dead ends in a row. */
void search_with_limit(struct query *query, const uint64_t *candidates, uint64_t limit);

#endif
