/*
 * The pages of a book, one after another, with their margins, running heads and numbers. Whatever
 * fills them runs both to count them and to draw them, so the two cannot disagree.
 */
#ifndef BOOK_TYPESET_PAGES_H
#define BOOK_TYPESET_PAGES_H

#include "book/typeset/fonts.h"

enum page_kind {
    PAGE_BARE,
    PAGE_OPENING, /* with its number */
    PAGE_RUNNING  /* with a running head too */
};

struct pages {
    passdoku_context *context;
    const passdoku_book_plan *plan;
    struct canvas canvas; /* open only while they are drawn */
    struct book_fonts fonts;
    passdoku_writer out;
    unsigned total; /* that the gutter is for */

    unsigned number;       /* of the current page, which is on the right if it is odd */
    struct rectangle room; /* what is left of it */
    const char *section;   /* the head of pages on the right, or NULL in the front matter */
    struct buffer text;    /* see pages_word */
};

/* pages_free must follow if it succeeds. */
passdoku_status pages_init(passdoku_context *context, struct pages *pages,
                           const passdoku_book_plan *plan);
void pages_free(struct pages *pages);

/* From now on they are drawn, and each is written when the next one starts. */
void pages_open(struct pages *pages, passdoku_writer out);

/* Writes the last one, even if it is empty, and ends the file. */
passdoku_status pages_close(struct pages *pages);

static inline bool pages_are_drawn(const struct pages *pages)
{
    return pages->canvas.cr && !pages->canvas.failure.status;
}

/* The least inner margin, in points, that the binding of so many pages leaves in sight. */
double gutter_for(unsigned total);

/* What a whole page has between its running head and its number. */
struct rectangle pages_text_area(const struct pages *pages);

void pages_turn(struct pages *pages, enum page_kind kind);

/* The same, but after an empty page if that puts the new one on the right. */
void pages_turn_to_right(struct pages *pages, enum page_kind kind);

/* Names the current page in the bookmarks, and the next ones in their heads. */
void pages_start_section(struct pages *pages, const char *title);

/* Takes some height from the top of the room. */
void pages_skip(struct pages *pages, double height);

/* Lends a fixed word with a detail in it, until the next call. */
const char *pages_word(struct pages *pages, enum word word, const char *detail);

/* The same with a number, or with a range if `last` is greater. */
const char *pages_numbered_word(struct pages *pages, enum word word, uint64_t first, uint64_t last);

/* As buffer_string, but a missing part spoils the book. */
const char *pages_string(struct pages *pages, struct buffer *text);

#endif
