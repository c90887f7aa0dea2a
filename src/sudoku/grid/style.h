/* How a puzzle is written down. docs/files.md shows each notation. */
#ifndef TEXT_STYLE_H
#define TEXT_STYLE_H

#include "sudoku/grid/symbols.h"

enum notation {
    NOTATION_NONE,
    NOTATION_GRID,
    NOTATION_CSV,
    NOTATION_FLAT, /* CSV with a puzzle on each line */
    NOTATION_LINE,
    NOTATION_SDK,
    NOTATION_SS,
    NOTATION_SOLO,
    NOTATION_LINK,
    NOTATION_JSON,
    NOTATION_OPENSUDOKU,
    NOTATION_PICTURE /* no text: see draw/diagram.h */
};

#define NO_CANDIDATE "-" /* among pencil marks, a cell that has none left */

enum { MAX_SOLO_SIZE = 31 }; /* from validate_params in its solo.c */

struct style {
    enum notation notation;
    char separator; /* of CSV; with a space, the columns are aligned */
    char empty[3];
    struct symbols symbols;
};

/* Whether cells follow each other with nothing between them. */
static inline bool is_compact(enum notation notation)
{
    return notation == NOTATION_LINE || notation == NOTATION_SDK || notation == NOTATION_SS;
}

static inline bool has_fields(enum notation notation)
{
    return notation == NOTATION_CSV || notation == NOTATION_FLAT;
}

/* Whether it is for another program, which knows only plain sudokus. */
static inline bool is_foreign(enum notation notation)
{
    return notation == NOTATION_SOLO || notation == NOTATION_LINK ||
           notation == NOTATION_OPENSUDOKU;
}

/* Whether it is for people, and so has borders and pencil marks. */
static inline bool is_drawn(enum notation notation)
{
    return notation == NOTATION_GRID || notation == NOTATION_PICTURE;
}

/* Whether any symbols will do, or only the numbers. */
static inline bool takes_symbols(enum notation notation)
{
    return is_compact(notation) || has_fields(notation) || is_drawn(notation);
}

/* Whether a puzzle has several lines, so that a blank one must part it from the next. */
static inline bool is_tall(enum notation notation)
{
    return notation == NOTATION_GRID || notation == NOTATION_CSV || notation == NOTATION_SDK ||
           notation == NOTATION_SS;
}

/* Whether a reader is told the shape of the boxes. */
static inline bool shows_box(enum notation notation)
{
    return is_drawn(notation) || notation == NOTATION_SS || !takes_symbols(notation);
}

/* Whether a reader is told all the regions. */
static inline bool shows_layout(enum notation notation)
{
    return is_drawn(notation) || notation == NOTATION_JSON;
}

/* The standard style of a notation. */
static inline struct style style_of(enum notation notation)
{
    return (struct style){
        .notation = notation,
        .separator = ',',
        .empty = {has_fields(notation) ? '\0' : '.'},
        .symbols = is_compact(notation) ? symbols_characters('1', false) : symbols_numbers(),
    };
}

#endif
