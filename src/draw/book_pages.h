/* How a book's puzzles and answers get onto pages. It holds one page at a time. */
#ifndef DRAW_BOOK_PAGES_H
#define DRAW_BOOK_PAGES_H

#include "base/spool.h"
#include "draw/page_layout.h"
#include "sudoku/formats/variant_title.h"

struct passdoku_book {
    passdoku_writer out;
    double width, height;     /* zeros if it is cropped to its one puzzle */
    passdoku_symbols symbols; /* or none */
    bool answers_at_back;
    struct spool spool;
    uint64_t answers, answers_start; /* how many wait in it, one after another, and from where */

    struct canvas canvas;
    struct page_fonts fonts;
    struct buffer title, heading, rules, recipes;
    struct diagram *diagrams[MAX_SLOTS]; /* that wait for their page */
    int count, slots;
    uint64_t pages;
    bool at_back, finished;

    char variant[VARIANT_TITLE_SIZE]; /* of all puzzles on the last page, */
    bool has_one_variant;             /* if they have one, */
    double footer_height;             /* and what their footer was allowed */

    int a_number;             /* of the paper in its warnings, or -1 */
    passdoku_symbols checked; /* the last that were found in the fonts */
    passdoku_book_warnings warnings;
};

/* Puts the diagrams that wait, if any, on a page. */
void print_puzzles(passdoku_book *book);

/* Has a copy of a diagram wait in the spool. */
void keep_answer(passdoku_context *context, passdoku_book *book, const struct diagram *diagram);

/* Prints and writes all of those, with no footer: the rules and recipes stand with the puzzles. */
void print_answers(passdoku_context *context, passdoku_book *book);

/* Frees the first so many of those that wait for a page. */
void drop_diagrams(passdoku_book *book, int count);

#endif
