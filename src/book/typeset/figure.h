/* A diagram with its captions: above it the number, name and tier, and below it the answer's page.
 */
#ifndef BOOK_TYPESET_FIGURE_H
#define BOOK_TYPESET_FIGURE_H

#include "book/typeset/pages.h"
#include "draw/sudoku.h"

/* An answer has only its number. */
struct figure {
    const struct diagram *diagram;
    enum sudoku_view view;
    const char *name;
    unsigned answer_page;
};

/* What the captions take of a slot. */
double captions_height(const struct pages *pages, enum sudoku_view view);

/* The width that they need, for a number and a page up to these and any tier. */
double captions_width(struct pages *pages, enum sudoku_view view, uint64_t number, unsigned page);

void draw_figure(struct pages *pages, struct figure figure, struct slots slots, int index);

#endif
