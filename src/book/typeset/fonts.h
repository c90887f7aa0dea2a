/* The sizes of type in a book, and the style that keeps its diagrams fit for print. */
#ifndef BOOK_TYPESET_FONTS_H
#define BOOK_TYPESET_FONTS_H

#include "book/plan/plan.h"
#include "draw/symbol_glyphs.h"

/* Some look alike. Each keeps its last text shaped, so what repeats has one of its own. */
enum font_use {
    FONT_TITLE,
    FONT_SUBTITLE,
    FONT_HEADING,
    FONT_SUBHEADING,
    FONT_BODY,
    FONT_NUMBER,
    FONT_CAPTION,
    FONT_TIER,
    FONT_POINTER, /* to the page of an answer */
    FONT_SMALL,
    FONT_RECIPE,
    FONT_USES
};

struct book_fonts {
    struct text_run *runs[FONT_USES];
    double sizes[FONT_USES]; /* in points */
    struct symbol_glyphs glyphs;
};

/* Also sets the style of the canvas. check_font must have passed the plan's font. */
void book_fonts_init(struct book_fonts *fonts, struct canvas *canvas,
                     const passdoku_book_plan *plan);

void book_fonts_free(struct book_fonts *fonts);

/* The height of a line with the space around it. */
static inline double line_height(const struct book_fonts *fonts, enum font_use use)
{
    return 1.7 * fonts->sizes[use];
}

#endif
