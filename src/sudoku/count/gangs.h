/*
 * A gang says which symbols each column of a band holds, but not in which rows. It is all that the
 * other bands see of that band. Gangs of one class differ only by a relabelling and by an order of
 * stacks and of their columns, so they have equally many bands, and equally many grids.
 */
#ifndef SUDOKU_COUNT_GANGS_H
#define SUDOKU_COUNT_GANGS_H

#include "base/buffer.h"
#include "sudoku/grid/box.h"

enum { GANG_STACKS = 5, GANG_SYMBOLS = 10 };

/* The column that each symbol has within each stack. */
struct gang {
    uint8_t columns[GANG_STACKS][GANG_SYMBOLS];
};

struct gang_class {
    struct gang first;
    uint64_t gangs;
    uint64_t bands; /* of each gang; these two are for the caller to fill */
    uint64_t rests; /* the ways to fill all other bands */
};

struct gangs {
    passdoku_box box;
    struct gang_class *classes;
    size_t class_count;
    struct pattern *patterns; /* the gangs up to relabelling */
    size_t pattern_count;
};

/* For a box of 2×2 to 5×2, or 3×3. Returns false if memory ran out. Free them even then. */
bool gangs_sort(struct gangs *gangs, passdoku_box box);

const struct gang_class *class_of_gang(const struct gangs *gangs, const struct gang *gang);

void gangs_free(struct gangs *gangs);

#endif
