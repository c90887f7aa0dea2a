/* The puzzles of a book as diagrams: how they get into the spool, and what their pages need. */
#ifndef BOOK_TYPESET_DIAGRAMS_H
#define BOOK_TYPESET_DIAGRAMS_H

#include "book/typeset/typesetter.h"

puzzle_encoder encode_diagram;

/* That of a puzzle, from 0, with its number in the book. NULL on failure. */
struct diagram *load_diagram(struct typesetter *book, size_t puzzle);

/* What its caption calls it, or "". */
const char *diagram_name(struct typesetter *book, const struct diagram *diagram);

/* Goes through them all, for their footprints and for the extent and rules of each chapter. */
void measure_diagrams(struct typesetter *book);

#endif
