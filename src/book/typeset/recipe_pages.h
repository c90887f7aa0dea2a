/* The end of a book: all that makes its puzzles again, but for the passphrase. */
#ifndef BOOK_TYPESET_RECIPE_PAGES_H
#define BOOK_TYPESET_RECIPE_PAGES_H

#include "book/typeset/typesetter.h"

/* Starts on a new page. */
void set_recipes(struct typesetter *book);

#endif
