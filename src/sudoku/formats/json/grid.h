/* The cells of a JSON value, in whichever shape a program has saved its grid. */
#ifndef SUDOKU_FORMATS_JSON_GRID_H
#define SUDOKU_FORMATS_JSON_GRID_H

#include <jansson.h>

#include "sudoku/formats/text/token.h"
#include "sudoku/grid/layout.h"

#define SEPARATORS ",; \t\r\n|/"

/* It points into the value. */
struct json_grid {
    struct symbols list; /* the user's, which the caller sets */
    struct grid_counts {
        int count, size; /* of cells, of which there may be too many to hold; and n if that is n² */
        int clues, strange, letters;
        int symbols, top, most_uses; /* the last of any symbol, or of the empty cell */
        int repeats, clashes;        /* within rows, and within columns */
        int objects, placed, given;  /* cells that are objects; with a place; flagged as clues */
        bool in_rows, flagged;       /* the latter in some way that is not known */
        char flaw[96]; /* why it cannot be read although it may be a puzzle, or empty */
    } counts;
    struct token cells[MAX_CELLS];
    struct place places[MAX_CELLS]; /* as the file counts them, from 0 or from 1 */
};

enum likeness { LIKE_NOTHING, LIKE_MAP, LIKE_PUZZLE, LIKE_SOLUTION };

/* Tells a sudoku, damaged or not, from a jigsaw's map, a hash or a table of scores. */
enum likeness json_grid_read(struct json_grid *grid, json_t *value);

#endif
