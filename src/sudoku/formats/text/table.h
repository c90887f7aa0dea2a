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
    bool cut;          /* each row ends with its last clue */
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

/* A sheet with its own memory. */
struct canvas {
    struct sheet sheet;
    struct token cells[MAX_CELLS];
    uint64_t lines[MAX_LINES];
    int index; /* of the row that does not fit, in the layout */
};

/* Fills in the cells and boxes of a window. Returns the first row that does not fit, or NULL. */
const struct row *table_lay(struct canvas *canvas, const struct table *table, struct window window);

/* Labels a jigsaw's cells by the borders round them. Returns false if there are none, or a map. */
bool find_pieces(uint16_t *pieces, const struct table *table, struct window window,
                 const struct token *cells);

/* ---- Its first grid, which may have a title, a header, labels and margins ---- */

enum finding { FOUND_NOTHING, FOUND_GRID, FOUND_DOUBT };

enum finding find_window(struct window *window, const struct table *table);

/* Hands it in. Its borders give its boxes or pieces, and its looks its notation. */
void read_grid(const struct table *table, struct window window);

/* Hands in why a table has no grid, or no single one. */
void refuse_table(const struct table *table, enum finding finding);

/* ---- Layouts that are no n×n, whose gaps may be left out or written as empty cells ---- */

enum { ALL_ROWS = -1 }; /* otherwise rows count from 0, through all layers */

int shape_cells(const passdoku_layout *shape, int index);

/* Takes the cells of one row of the layout, or of all, if they are what a line has. */
bool fit_shape(struct token *cells, const passdoku_layout *shape, int index, const struct row *row);

/* Hands in the error for a line that has not. */
void refuse_misfit(passdoku_parser *parser, passdoku_entry entry, int index, const struct row *row);

static inline const char *size_advice(passdoku_parser *parser)
{
    return parser->size || parser->file.rules.made
               ? ""
               : parser_advice(parser, "; if its size is not 9, ", PASSDOKU_ADVICE_SIZE, "");
}

#endif
