/* How a puzzle is written down. docs/files.md shows each format. */
#ifndef SUDOKU_GRID_STYLE_H
#define SUDOKU_GRID_STYLE_H

#include "passdoku/format.h"
#include "sudoku/grid/symbols.h"

#define NO_CANDIDATE "-" /* among pencil marks, a cell that has none left */

enum { MAX_SOLO_SIZE = 31 }; /* from validate_params in its solo.c */

struct style {
    passdoku_format format;
    char separator; /* of CSV; with a space, the columns are aligned */
    char empty[3];
    struct symbols symbols;
};

/* Whether cells follow each other with nothing between them. */
static inline bool is_compact(passdoku_format format)
{
    return format == PASSDOKU_FORMAT_LINE || format == PASSDOKU_FORMAT_SDK ||
           format == PASSDOKU_FORMAT_SS;
}

static inline bool has_fields(passdoku_format format)
{
    return format == PASSDOKU_FORMAT_CSV || format == PASSDOKU_FORMAT_FLAT;
}

/* Whether it is the JSON of f-puzzles, bare or in a link. */
static inline bool is_fpuzzles_format(passdoku_format format)
{
    return format == PASSDOKU_FORMAT_FPUZZLES || format == PASSDOKU_FORMAT_SUDOKUPAD;
}

/* Whether it is for another program, which would take any cells for a puzzle's. */
static inline bool is_foreign(passdoku_format format)
{
    return format == PASSDOKU_FORMAT_SOLO || format == PASSDOKU_FORMAT_LINK ||
           format == PASSDOKU_FORMAT_OPENSUDOKU || is_fpuzzles_format(format);
}

/* Whether any symbols will do, or only the numbers. */
static inline bool takes_symbols(passdoku_format format)
{
    return is_compact(format) || has_fields(format) || format == PASSDOKU_FORMAT_GRID;
}

/* Whether a puzzle has several lines, so that a blank one must part it from the next. */
static inline bool is_tall(passdoku_format format)
{
    return format == PASSDOKU_FORMAT_GRID || format == PASSDOKU_FORMAT_CSV ||
           format == PASSDOKU_FORMAT_SDK || format == PASSDOKU_FORMAT_SS;
}

/* Whether a reader is told the shape of the boxes. */
static inline bool shows_box(passdoku_format format)
{
    return format == PASSDOKU_FORMAT_GRID || format == PASSDOKU_FORMAT_SS || !takes_symbols(format);
}

/* Whether a reader is told all the regions and constraints of a puzzle that it holds. */
static inline bool shows_rules(passdoku_format format)
{
    return format == PASSDOKU_FORMAT_GRID || format == PASSDOKU_FORMAT_JSON ||
           format == PASSDOKU_FORMAT_SOLO || is_fpuzzles_format(format);
}

/* Whether a title has a place of its own, where no reader mistakes it. */
static inline bool shows_title(passdoku_format format)
{
    return shows_rules(format) && format != PASSDOKU_FORMAT_SOLO;
}

/* Whether pencil marks are written. In a grid each is one digit, with nothing between them. */
static inline bool shows_marks(const struct style *style, int n)
{
    return style->format == PASSDOKU_FORMAT_JSON || is_fpuzzles_format(style->format) ||
           (style->format == PASSDOKU_FORMAT_GRID && n <= 9 &&
            symbols_are_standard(style->symbols, n));
}

/* The standard style of a format. */
static inline struct style style_of(passdoku_format format)
{
    return (struct style){
        .format = format,
        .separator = ',',
        .empty = {has_fields(format) ? '\0' : '.'},
        .symbols = is_compact(format) ? symbols_characters('1', false) : symbols_numbers(),
    };
}

#endif
