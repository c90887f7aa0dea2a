/* Puzzles with all their cells on one line. `entry` has the line, its source and a notation. */
#ifndef SUDOKU_FORMATS_TEXT_ONE_LINE_H
#define SUDOKU_FORMATS_TEXT_ONE_LINE_H

#include "sudoku/formats/parser.h"
#include "sudoku/formats/text/row.h"

enum { CELLS = 9 * 9 }; /* most such lines are for this size alone */

/* Hands in the one whose cells are these tokens, or what is wrong with it. */
void read_flat(passdoku_parser *parser, passdoku_entry entry, const struct row *row);

/* The same of a text with a character for each cell. It uses `scratch`. */
void read_characters(passdoku_parser *parser, passdoku_entry entry, const char *text, size_t size,
                     struct row *scratch);

/* Most collections have 81 digits and one sign for empty, whichever, and are read far faster. */
bool is_nine_digits(const passdoku_parser *parser, const char *text, size_t size);
void read_nine_digits(passdoku_parser *parser, passdoku_entry entry, const char *text);

/* Other programs' own ways to spell one. */
extern const struct foreign_format {
    const char *(*find)(const char *line); /* where the first starts, or NULL */
    void (*take)(passdoku_parser *parser, passdoku_entry entry, const char *start);
} hodoku_format, short_link_format, solo_format;

/* The best puzzle among the ids, ratings, solutions or link on a line. */
struct pick {
    const char *text; /* NULL if there is none, or it could as well be a row of a larger grid */
    size_t size;
    int cells, empties;
    const struct foreign_format *format; /* or NULL */
    bool company;                        /* other words may be puzzles too */
};

struct pick pick_puzzle(passdoku_parser *parser, const char *line, struct row *scratch);

/* Hands in that one, and all that are as good. */
void read_picked(passdoku_parser *parser, passdoku_entry entry, const char *line, struct pick best,
                 struct row *scratch);

#endif
