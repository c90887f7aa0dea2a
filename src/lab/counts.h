/*
 * How evenly a block's ones lie. A dig spreads its clues, since of two that say the same it erases
 * one. That is strongest for two clues with one symbol in one band or stack.
 */
#ifndef LAB_COUNTS_H
#define LAB_COUNTS_H

#include "lab/bits.h"

/* Ways to cut the grid into sets of one size. Symbols are those of the standard grid. */
enum partition { ROWS, COLUMNS, BOXES, SYMBOLS, SYMBOLS_IN_BANDS, SYMBOLS_IN_STACKS, PARTITIONS };

struct partitions {
    int cells;
    int set_size[PARTITIONS];
    uint16_t set_of[PARTITIONS][MAX_CELLS];
};

void partitions_init(struct partitions *partitions, const passdoku_layout *layout);

/* Of the ones in each set, against a half. For random bits its mean is the number of sets. */
double partition_chi_square(const struct partitions *partitions, enum partition partition,
                            struct bits block);

#endif
