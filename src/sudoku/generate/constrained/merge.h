/* Merging neighbouring cages, under the recipe's symmetry (docs/format.md, 12.5). */
#ifndef SUDOKU_GENERATE_CONSTRAINED_MERGE_H
#define SUDOKU_GENERATE_CONSTRAINED_MERGE_H

#include "sudoku/generate/constrained/puzzle_builder.h"
#include "sudoku/generate/symmetry.h"

/* Two neighbours. */
struct side {
    uint16_t cells[2];
};

struct merge {
    int swaps, swapped[LARGEST_ORBIT][2];           /* cells whose successors changed places */
    int count, cells[LARGEST_ORBIT * LARGEST_CAGE]; /* of the new cages */
};

/* Lists all sides in the stream's order, and returns how many they are. */
int draw_sides(struct side sides[2 * MOST_CELLS], const struct puzzle_builder *builder);

/* Merges across a side and its images, or else changes nothing and returns false. */
bool merge_across(struct merge *merge, struct puzzle_builder *builder, struct side side,
                  int largest);

void undo_merge(struct cages *cages, struct merge *merge);

#endif
