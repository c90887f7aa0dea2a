/* The page that opens a chapter. */
#ifndef BOOK_TYPESET_OPENERS_H
#define BOOK_TYPESET_OPENERS_H

#include "book/typeset/typesetter.h"

/* `index` is that of the chapter. */
void set_opener(struct typesetter *book, int index);

/* Lends words such as "Puzzles 1–40", as pages_word does. */
const char *puzzles_of_chapter(struct pages *pages, const struct chapter_layout *chapter);

#endif
