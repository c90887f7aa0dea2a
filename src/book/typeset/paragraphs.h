/* Text that flows down the current page, and on to new ones. */
#ifndef BOOK_TYPESET_PARAGRAPHS_H
#define BOOK_TYPESET_PARAGRAPHS_H

#include "book/typeset/pages.h"

/* A line feed ends a paragraph. `text` may be NULL. */
void set_paragraphs(struct pages *pages, enum font_use use, enum align align, const char *text);

/* The height that they would take on a page without an end. */
double paragraphs_height(struct pages *pages, enum font_use use, const char *text);

/* Turns the page, unless it has this much room or is still empty. */
void keep_together(struct pages *pages, double height);

/* A line across the page, with space above and below it. */
void set_divider(struct pages *pages);

/* Starts a section with its title. */
void set_heading(struct pages *pages, const char *title);

#endif
