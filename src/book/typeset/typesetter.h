/* What the parts of a book share while it is set. */
#ifndef BOOK_TYPESET_TYPESETTER_H
#define BOOK_TYPESET_TYPESETTER_H

#include "book/contents/contents.h"
#include "book/typeset/pages.h"
#include "draw/slots.h"

struct chapter_layout {
    size_t first, count; /* of its puzzles, from 0 */
    struct buffer rules; /* the paragraphs for its opener */
    unsigned page;       /* of that */
    int fewest_slots;    /* on any of its pages */
};

/* A page's number is that from the last count of the pages, until this one gets to it. */
struct typesetter {
    struct pages pages;
    const passdoku_book_plan_options *options;
    struct book_contents contents; /* whose records are diagrams */
    struct chapter_layout *chapters;

    /* By puzzle. */
    struct footprint *puzzles, *answers;
    unsigned *answer_pages;

    unsigned answers_page;
    unsigned recipes_page, recipe_pages; /* zeros if there are no recipes */
};

#endif
