/* Where things go on a page: a heading, diagrams with their captions, and a footer. */
#ifndef DRAW_PAGE_LAYOUT_H
#define DRAW_PAGE_LAYOUT_H

#include "draw/sudoku.h"

/* All that writes on pages. */
struct page_fonts {
    struct text_run *title, *number, *caption, *rules, *recipes;
    struct symbol_glyphs glyphs;
};

void page_fonts_init(struct page_fonts *fonts, struct canvas *canvas);
void page_fonts_free(struct page_fonts *fonts);

/* One page. Any of its texts may be empty. */
struct page_layout {
    struct page_fonts *fonts;
    double width, height, margin; /* in points */
    const char *heading, *rules, *recipes;
    uint64_t number; /* or 0 for none */
    struct diagram *const *diagrams;
    int count;
    int slots; /* 1, 2, 4, 6, 9 or 12 */
    bool answered;
};

/* Gives it the size and margin that just hold its one diagram. */
void page_crop(struct page_layout *page);

/* The room that it has for each diagram. */
struct rectangle page_slot(const struct page_layout *page);

/* The side of a cell in a diagram of this extent. It is negative if there is no room. */
double cell_side_within(struct rectangle slot, struct extent extent);

void draw_page(struct canvas *canvas, const struct page_layout *page);

#endif
