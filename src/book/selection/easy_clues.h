/* How many clues a book gives an easy puzzle, if its chapter names no number (docs/format.md). */
#ifndef BOOK_SELECTION_EASY_CLUES_H
#define BOOK_SELECTION_EASY_CLUES_H

#include "passdoku/generate.h"

/*
 * For an easy recipe with this layout and symmetry, no constraints, and not minimal. It returns the
 * recipe's `clues`, or 0 if it is to have none.
 */
int easy_clues(const passdoku_layout *layout, passdoku_symmetry symmetry);

#endif
