/* Lines that may hold a grid, seen as rows and columns. */
#ifndef SUDOKU_FORMATS_TEXT_TABLE_H
#define SUDOKU_FORMATS_TEXT_TABLE_H

#include "sudoku/formats/text/decode.h"
#include "sudoku/formats/text/row.h"

enum { MAX_ROWS = 2 * MAX_LINES + MAX_WIDTH }; /* the tallest layout, with a rule above each row */

struct table {
    passdoku_parser *parser;
    bool titled;    /* a spreadsheet's row of text came just before, */
    bool continued; /* or a grid */
    bool more;      /* rows follow that have not been read */
    bool complete;  /* none can join these, even after an empty line */

    /* The rest is filled in by table_fill. */
    const passdoku_layout *shape; /* if the layout is known, and no n×n */
    struct row *rows[MAX_ROWS];
    int count;
    int width, height; /* that a grid's rows have, and so many of them if it is no narrower */
    bool trimmed;      /* each row ends with its last clue */
    bool spaced;       /* empty cells are spaces, and their number is a guess */
    bool croppable;    /* empty cells are blank, so that whole edges may be left out */
    bool rare;         /* most rows have a rare mark */
};

/* Where a grid may lie in it. It may reach one row or column beyond each edge. */
struct window {
    int top, left, size, height;
};

/* Takes the rows among these lines. Rules are left out, but for those that are empty rows. */
void table_fill(struct table *table, struct row *lines, int count);

/* A blank one beyond the edges. */
const struct token *table_token(const struct table *table, int row, int column);

/* The tokens in a window, with their memory. */
struct window_cells {
    struct token_grid grid;
    struct token cells[MAX_CELLS];
    uint64_t lines[MAX_LINES];
    int index; /* of the row that does not fit, in the layout */
};

/* Fills in the cells and boxes of a window. Returns the first row that does not fit, or NULL. */
const struct row *table_extract(struct window_cells *extract, const struct table *table,
                                struct window window);

#endif
