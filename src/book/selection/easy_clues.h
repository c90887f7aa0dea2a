/* How many clues a book gives an easy puzzle, if its chapter names no number (docs/format.md). */
#ifndef BOOK_SELECTION_EASY_CLUES_H
#define BOOK_SELECTION_EASY_CLUES_H

#include "passdoku/layout.h"

/*
 * The `clues` of an easy recipe, or 0 if it needs none. The recipe must have no constraints, and no
 * layout of the user's own, on which the dig may be unable to get down to the count.
 */
int easy_clues(const passdoku_layout *layout);

#endif
