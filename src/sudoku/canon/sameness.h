/* Whether one plain sudoku of any size is another in disguise (docs/sameness.md). */
#ifndef SUDOKU_CANON_SAMENESS_H
#define SUDOKU_CANON_SAMENESS_H

#include "sudoku/canon/transformation.h"

enum sameness { SAME, OTHER_SIZE, OTHER_BOXES, OTHER_CLUE_COUNT, OTHER_CLUES };

/* If they are the SAME, the transformation makes a into b. Pencil marks are not looked at. */
passdoku_status compare_puzzles(passdoku_context *context, enum sameness *sameness,
                                struct transformation *transformation, const passdoku_puzzle *a,
                                const passdoku_puzzle *b);

#endif
