/* The formats that puzzles are kept in. docs/files.md shows each. */
#ifndef PASSDOKU_FORMAT_H
#define PASSDOKU_FORMAT_H

#include "puzzle.h"

typedef enum {
    PASSDOKU_FORMAT_NONE,
    PASSDOKU_FORMAT_GRID,       /* drawn for people, with borders and pencil marks */
    PASSDOKU_FORMAT_CSV,        /* a line for each row, and a field for each cell */
    PASSDOKU_FORMAT_FLAT,       /* CSV with a whole puzzle on each line */
    PASSDOKU_FORMAT_LINE,       /* a character for each cell, all on one line */
    PASSDOKU_FORMAT_SDK,        /* the same with a line for each row */
    PASSDOKU_FORMAT_SS,         /* Simple Sudoku: that with borders between the boxes */
    PASSDOKU_FORMAT_SOLO,       /* a game ID of Simon Tatham's Solo */
    PASSDOKU_FORMAT_LINK,       /* an address on sudokuexchange.com */
    PASSDOKU_FORMAT_JSON,       /* an object on each line, with the whole layout */
    PASSDOKU_FORMAT_OPENSUDOKU, /* the XML of that app */
    PASSDOKU_FORMAT_HEX,        /* just the mask, with a bit for each cell; it is never read */
    PASSDOKU_FORMAT_FPUZZLES,   /* the JSON of f-puzzles, with an object on each line */
    PASSDOKU_FORMAT_SUDOKUPAD   /* a link that holds that; a puzzle read from one is a GRID */
} passdoku_format;

/* Returns a name such as "csv", or NULL after the last format. */
const char *passdoku_format_name(passdoku_format format);

/* Reads such a name, in any case, but not "none". */
passdoku_status passdoku_format_parse(passdoku_context *context, passdoku_format *format,
                                      const char *text);

/* Returns the format that a puzzle was read in, or PASSDOKU_FORMAT_NONE. */
passdoku_format passdoku_puzzle_format(const passdoku_puzzle *puzzle);

/*
 * Fails, and says why, if a format has no puzzles of this size (0 for any), or no variants at all.
 * passdoku_write_check tells whether it has that of a puzzle.
 */
passdoku_status passdoku_format_check(passdoku_context *context, passdoku_format format, int size,
                                      bool variant);

/*
 * Returns the text that stands between two puzzles of a file, such as an empty line.
 * PASSDOKU_FORMAT_NONE stands for the start or the end, where XML has a head and a foot.
 */
const char *passdoku_format_joint(passdoku_format before, passdoku_format after);

#endif
