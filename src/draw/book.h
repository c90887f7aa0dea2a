/* Diagrams on pages. It holds one page at a time, and SVG and PNG have no second one. */
#ifndef DRAW_BOOK_H
#define DRAW_BOOK_H

#include "draw/page_layout.h"

struct design {
    enum picture_format format;
    struct paper paper; /* zeros for a picture that just holds one diagram */
    int per_page;
    const char *title;    /* valid UTF-8, or empty */
    bool answers_at_back; /* else they are drawn with their puzzles */
};

struct book {
    struct design design;
    struct buffer out; /* grows by the page, for the caller to empty */

    /* What the caller should know. */
    bool cramped;      /* a page had no room for its diagrams, and is left out */
    bool illegible;    /* some type came out too small */
    uint64_t untitled; /* the first diagram whose title no font could set, or 0 */

    struct typecase type;
    cairo_t *pen;
    struct buffer waiting; /* the diagrams of the page in hand */
    int count, slots;
    uint64_t pages;
    struct extent largest;  /* of all diagrams so far, */
    double legible_side;    /* and the most that any of their cells need */
    struct symbols symbols; /* the last that were found in the fonts */
    bool at_back;
    struct buffer heading, rules, key_settings;
};

/* It needs script_load first. The rest may run on any thread, one at a time. */
void book_open(struct book *book, struct design design);

/* It must have been given its texts. */
void book_add(struct book *book, const struct diagram *diagram);

/* From now on, diagrams show their answers, as many to a page as stay legible. */
void book_turn_to_answers(struct book *book);

/* Leaves just `out` to be freed. */
void book_close(struct book *book);

#endif
