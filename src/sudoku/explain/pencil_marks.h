/* A grid with all its pencil marks, as a person would keep it. Symbols count from 0. */
#ifndef SUDOKU_EXPLAIN_PENCIL_MARKS_H
#define SUDOKU_EXPLAIN_PENCIL_MARKS_H

#include "sudoku/grid/puzzle.h"

/* A place is an index into a region's cells, so a set of places is one word too. */
struct region_marks {
    uint64_t places[MAX_SYMBOLS]; /* where each symbol is a candidate */
    uint64_t due;                 /* the symbols that it must still get; none if it is short */
};

/* What a cell has to do with a region. */
struct bearing {
    uint64_t own;  /* its place, if it has one there */
    uint64_t seen; /* the places of the other cells with which it shares any region */
};

struct sheet {
    const passdoku_layout *layout;
    bool unique; /* it is proved to have only one solution */
    int empty;
    uint64_t *candidates; /* by cell; none once it is filled */
    struct region_marks *regions;
    struct bearing *bearings;
};

/* A clue that clashes stays empty, with no candidate. NULL if memory ran out. */
struct sheet *sheet_new(const passdoku_puzzle *puzzle, bool unique);

void sheet_free(struct sheet *sheet);

void sheet_strike(struct sheet *sheet, int cell, uint64_t symbols);

/* Also strikes the symbol from the cells that see this one. */
void sheet_fill(struct sheet *sheet, int cell, int symbol);

static inline int cell_of(const struct sheet *sheet, int region, int place)
{
    return sheet->layout->cells_in[region].items[place];
}

static inline uint64_t places_of(const struct sheet *sheet, int region, int symbol)
{
    return sheet->regions[region].places[symbol];
}

static inline struct bearing bearing(const struct sheet *sheet, int cell, int region)
{
    return sheet->bearings[cell * sheet->layout->regions + region];
}

static inline bool has_two(uint64_t set)
{
    return has_several(set) && !has_several(without_lowest(set));
}

static inline bool is_bivalue(const struct sheet *sheet, int cell)
{
    return has_two(sheet->candidates[cell]);
}

/* Whether they are two cells of one region. */
bool sees(const struct sheet *sheet, int cell, int other);

/* The candidates of a region's cells, by place. Returns how many cells it has. */
int candidates_in(uint64_t sets[MAX_SYMBOLS], const struct sheet *sheet, int region);

/* Lists the cells that see this one and have any of these candidates. */
void list_peers(struct list *peers, const struct sheet *sheet, int cell, uint64_t symbols);

/* Lists the cells with just two candidates. */
void list_bivalues(struct list *cells, const struct sheet *sheet);

#endif
