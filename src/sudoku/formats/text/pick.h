/* Picks the puzzles out of a line, word by word. */
#ifndef SUDOKU_FORMATS_TEXT_PICK_H
#define SUDOKU_FORMATS_TEXT_PICK_H

#include "sudoku/formats/parser.h"
#include "sudoku/formats/text/row.h"

/* The best puzzle among the ids, ratings, solutions or link on a line. */
struct pick {
    const char *text; /* NULL if there is none, or it could as well be a row of a larger grid */
    size_t size;
    int cells, empties;
    const struct foreign_format *format; /* or NULL */
    bool several;                        /* other words may be puzzles too */
};

struct pick pick_puzzle(passdoku_parser *parser, const char *line, struct row *scratch);

/* Emits that one, and all that are as good. */
void read_picked(passdoku_parser *parser, passdoku_entry entry, const char *line, struct pick best,
                 struct row *scratch);

#endif
