/*
 * What a book's file asks for, once it is read and checked. Texts for print are UTF-8, with a
 * line feed between paragraphs.
 */
#ifndef BOOK_PLAN_PLAN_H
#define BOOK_PLAN_PLAN_H

#include "book/plan/sections.h"
#include "book/plan/words.h"
#include "passdoku/book_plan.h"
#include "passdoku/read.h"
#include "passdoku/series.h"

enum { MAX_BOOK_PUZZLES = 100000 };

struct chapter {
    int line;                  /* of its heading */
    const char *name;          /* in that heading, which decides its puzzles */
    const char *title;         /* one line, as it is printed */
    const char *text;          /* paragraphs for its opener, or NULL */
    const char *rules;         /* paragraphs in place of our own, "" for none, or NULL */
    const char *caption;       /* in place of the name of its variant, "" for none, or NULL */
    int per_page;              /* at most, or 0 for as many as leave room to write */
    passdoku_symbols *symbols; /* or NULL */
    uint64_t count;            /* or 0 for all of a file */

    /* Its puzzles come from recipes, */
    passdoku_series *series;
    uint64_t first; /* the first number of each */

    /* or from a file. */
    const char *file;
    passdoku_parser *parser;
};

struct passdoku_book_plan {
    const char *title;             /* one line */
    const char *subtitle, *author; /* the same, or NULL */
    const char *copyright;         /* paragraphs, or NULL */
    const char *font;              /* a family, or NULL */
    const char *words[WORDS];      /* never NULL */
    double width, height;          /* of the paper, in points */
    bool large_print, colour, recipes;
    passdoku_key_settings key_settings;
    passdoku_file_opener opener;
    struct chapter *chapters;
    int chapter_count;
    struct sections sections; /* which own the texts */
};

void chapter_free(struct chapter *chapter);

#endif
