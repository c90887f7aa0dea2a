/*
 * Tests many sets of clues that have most of them in common for a clue that could go. A dig would
 * tell, but the few clues that could go in earlier sets nearly always tell far sooner.
 */
#ifndef LAB_CRACK_MINIMALITY_H
#define LAB_CRACK_MINIMALITY_H

#include "sudoku/generate/mask.h"

enum { MAX_SUSPECTS = 64 };

/* Set `grid`, and zero the rest. */
struct minimality {
    const struct masked_grid *grid;  /* with the common clues, which stay as they are */
    uint16_t suspects[MAX_SUSPECTS]; /* those that could go in some set, the latest first */
    int suspect_count;
    struct closure *closure; /* of the other common clues */
};

/* For the common clues and `more`, which singles must complete. Returns false if memory ran out. */
bool minimality_test(struct minimality *minimality, bool *minimal, struct list more);

void minimality_finish(struct minimality *minimality);

#endif
