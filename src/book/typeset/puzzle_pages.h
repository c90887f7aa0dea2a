/* Pages of puzzles and of answers. Each holds fewer if more would make its type too small. */
#ifndef BOOK_TYPESET_PUZZLE_PAGES_H
#define BOOK_TYPESET_PUZZLE_PAGES_H

#include "book/typeset/typesetter.h"
#include "draw/sudoku.h"

/* `index` is that of their chapter. */
void set_puzzles(struct typesetter *book, int index);

void set_answers(struct typesetter *book);

/* Spoils the book unless a diagram fits on a page by itself, and says what paper it would take. */
void check_fit(struct pages *pages, const struct chapter *chapter, struct footprint footprint,
               enum sudoku_view view);

#endif
