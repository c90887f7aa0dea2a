/* A grid with all its pencil marks, as a person would keep it. Symbols count from 0. */
#ifndef SUDOKU_EXPLAIN_PENCIL_MARKS_H
#define SUDOKU_EXPLAIN_PENCIL_MARKS_H

#include "sudoku/explain/constraint_index.h"

/* A place is an index into a region's cells, so a set of places is one word too. */
struct region_marks {
    uint64_t places[MAX_SYMBOLS]; /* where each symbol is a candidate */
    uint64_t due;                 /* the symbols that it must still get; none if it is short */
};

/* What a cell has to do with a region. */
struct relation {
    uint64_t own;  /* its place, if it has one there */
    uint64_t seen; /* the places of the other cells with which it shares any region */
};

struct pencil_marks {
    const passdoku_layout *layout;
    struct symbols names;
    struct constraint_index *constraints; /* NULL if it has none */
    bool unique; /* its regions alone are proved to allow only one solution */
    int empty;
    unsigned version;     /* it changes whenever the candidates do */
    uint64_t *candidates; /* by cell; none once it is filled */
    uint8_t *filled;      /* by cell: its number 1..n, or 0 */
    struct region_marks *regions;
    struct relation *relations;
};

/* A clue that clashes stays empty, with no candidate. NULL if memory ran out. */
struct pencil_marks *pencil_marks_new(const passdoku_puzzle *puzzle, bool unique);

void pencil_marks_free(struct pencil_marks *marks);

void pencil_marks_strike(struct pencil_marks *marks, int cell, uint64_t symbols);

/* Also strikes the symbol from the cells that see this one, or may not repeat it. */
void pencil_marks_fill(struct pencil_marks *marks, int cell, int symbol);

/* A cell's candidates, or the symbol that fills it. */
static inline uint64_t options_of(const struct pencil_marks *marks, int cell)
{
    return marks->filled[cell] ? bit(marks->filled[cell] - 1) : marks->candidates[cell];
}

static inline int cell_of(const struct pencil_marks *marks, int region, int place)
{
    return marks->layout->cells_in[region].items[place];
}

static inline uint64_t places_of(const struct pencil_marks *marks, int region, int symbol)
{
    return marks->regions[region].places[symbol];
}

static inline struct relation relation(const struct pencil_marks *marks, int cell, int region)
{
    return marks->relations[cell * marks->layout->regions + region];
}

static inline bool is_bivalue(const struct pencil_marks *marks, int cell)
{
    return has_two(marks->candidates[cell]);
}

/* Whether they are two cells of one region. */
bool sees(const struct pencil_marks *marks, int cell, int other);

/* The candidates of a region's cells, by place. Returns how many cells it has. */
int candidates_in(uint64_t sets[MAX_SYMBOLS], const struct pencil_marks *marks, int region);

/* Lists the cells that see this one and have any of these candidates. */
void list_peers(struct list *peers, const struct pencil_marks *marks, int cell, uint64_t symbols);

/* Lists the cells with just two candidates. */
void list_bivalues(struct list *cells, const struct pencil_marks *marks);

#endif
