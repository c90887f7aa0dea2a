/* The sets of symbols that have a given size and sum. */
#ifndef SUDOKU_GENERATE_RULES_CONSTRAINED_COMBINATION_TABLE_H
#define SUDOKU_GENERATE_RULES_CONSTRAINED_COMBINATION_TABLE_H

#include "sudoku/generate/rules/constrained/cell_set.h"

enum {
    LARGEST_CAGE = 5,
    LARGEST_COMBINATION = 7, /* between the ends of a sandwich */
    LARGEST_TOTAL = LARGEST_CAGE * MOST_SYMBOLS,
    MOST_COMBINATIONS = 6885 /* of up to 5 among 16, and more than all among 9 */
};

/* Each list is made when it is first asked for. */
struct combination_table {
    int symbols, used;
    struct {
        uint16_t start, count; /* the start is 0 until then */
    } lists[LARGEST_COMBINATION + 1][LARGEST_TOTAL + 1];
    uint16_t sets[1 + MOST_COMBINATIONS];
};

void combination_table_start(struct combination_table *table, int symbols);

/* Symbols count as 1..n here. */
struct list combinations_of(struct combination_table *table, int size, int sum);

#endif
