/* A puzzle's constraints by number, and their pairs (docs/format.md, 12.2) by cell. */
#ifndef SUDOKU_EXPLAIN_CONSTRAINT_INDEX_H
#define SUDOKU_EXPLAIN_CONSTRAINT_INDEX_H

#include "sudoku/grid/puzzle.h"

enum { NO_CONSTRAINT = -1, SUMS_PER_CELL = 4 };

/* The kinds whose cells cannot share a symbol. Filling a cell strikes it from the others. */
enum { NO_REPEATS = KIND(CAGE) | KIND(RENBAN) | KIND(ANTIKNIGHT) | KIND(ANTIKING) };

/* A pair, as one of its cells has it. */
struct arc {
    uint16_t from, to;
    uint16_t constraint;
    uint8_t table; /* of partners */
    bool seen;     /* its cells share a region */
};

/* Two for each kind, and one for each length of a renban. */
enum { PARTNER_TABLES = 2 * CONSTRAINT_KINDS + MAX_SYMBOLS + 1 };

struct constraint_index {
    passdoku_constraint *list;
    int count;
    uint64_t kinds;

    struct arc *arcs; /* by constraint; those of a pair lie side by side, the forward one first */
    int *first_arc;   /* by constraint, and one more */
    int *exits;       /* numbers of arcs, by the cell that they leave */
    int first_exit[MAX_CELLS + 2];

    /* By cell, or NO_CONSTRAINT. These cages have sums, and overlap no earlier one of them. */
    int16_t cage_of[MAX_CELLS];

    /* By cell: the first few cages, arrows and sandwiches that count it in a sum. */
    struct {
        uint16_t count, items[SUMS_PER_CELL];
    } sums_of[MAX_CELLS];

    uint64_t partners[PARTNER_TABLES][MAX_SYMBOLS];
};

/* NULL if memory ran out. */
struct constraint_index *constraint_index_new(const passdoku_puzzle *puzzle);

/* NULL is allowed. */
void constraint_index_free(struct constraint_index *index);

static inline int count_exits(const struct constraint_index *index, int cell)
{
    return index->first_exit[cell + 1] - index->first_exit[cell];
}

static inline struct arc exit_of(const struct constraint_index *index, int cell, int i)
{
    return index->arcs[index->exits[index->first_exit[cell] + i]];
}

static inline bool is_of_kinds(const struct constraint_index *index, int constraint, uint64_t kinds)
{
    return kinds & bit((int)index->list[constraint].kind);
}

/* What the cell at its end may be, if the one at its start is any of these symbols. */
uint64_t partners_of(const struct constraint_index *index, struct arc arc, uint64_t symbols);

#endif
