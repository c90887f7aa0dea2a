/* Where things go on a page: a heading, diagrams with their captions, and a footer. */
#ifndef DRAW_PAGE_LAYOUT_H
#define DRAW_PAGE_LAYOUT_H

#include "draw/sudoku.h"

enum { FOOTER_SIZES = 3 };

/* All that writes on pages. A run keeps one text shaped, so each text has its own. */
struct page_fonts {
    struct text_run *title, *number, *caption, *tier, *page_number, *key_settings;
    struct text_run *rules[FOOTER_SIZES], *recipes[FOOTER_SIZES]; /* ever smaller */
    struct symbol_glyphs glyphs;
};

void page_fonts_init(struct page_fonts *fonts, struct canvas *canvas);
void page_fonts_free(struct page_fonts *fonts);

/* One page. Any of its texts may be empty. */
struct page_layout {
    struct page_fonts *fonts;
    double width, height, margin; /* in points */
    const char *heading, *rules, *recipes;
    double footer_height; /* what the footer takes if it can be set in that, or 0 */
    uint64_t number;      /* or 0 for none */
    struct diagram *const *diagrams;
    int count;
    int slots; /* 1, 2, 4, 6, 9 or 12 */
    enum sudoku_view view;
};

/* Gives it the size and margin that just hold its one diagram. */
void page_crop(struct page_layout *page);

/* A height that will do for the footers of pages like it, whose recipes may be a little longer. */
double page_footer_allowance(const struct page_layout *page);

/* The room that it has for diagrams. */
struct slots page_slots(const struct page_layout *page);

void draw_page(struct canvas *canvas, const struct page_layout *page);

#endif
