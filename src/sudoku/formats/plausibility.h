/* Where a text can be read in several ways, the puzzle itself tells which is meant. */
#ifndef SUDOKU_FORMATS_PLAUSIBILITY_H
#define SUDOKU_FORMATS_PLAUSIBILITY_H

#include "sudoku/formats/parser.h"

/* How far a puzzle confirms a way of reading it. */
enum plausibility {
    READING_NONE,
    READING_RAGGED,   /* some row has not the cells that it needs */
    READING_FLAWED,   /* clues clash, or one is no symbol */
    READING_CLEAN,    /* neither; without a search, none gets further */
    READING_SOLVABLE, /* for all that a short search can tell */
    READING_UNIQUE
};

/* `box` serves a puzzle that has no layout yet. */
enum plausibility plausibility_of(passdoku_parser *parser, passdoku_puzzle puzzle, passdoku_box box,
                                  bool search);

#endif
