/* From the tokens of one puzzle to its clues. This is where its symbols are recognised. */
#ifndef SUDOKU_FORMATS_TEXT_DECODE_H
#define SUDOKU_FORMATS_TEXT_DECODE_H

#include "sudoku/formats/parser.h"
#include "sudoku/formats/regions.h"
#include "sudoku/formats/text/token.h"

struct sheet {
    struct entry entry; /* its line and source, and its style but for symbols and empty cells */
    const struct token *cells;
    int size;
    passdoku_box box;              /* as it is drawn, or zeros */
    const passdoku_layout *layout; /* or NULL for an n×n */
    const uint16_t *pieces;        /* of a jigsaw, by cell, if they are drawn */
    const uint64_t *lines;         /* of each row, or NULL if all are on the entry's */
    int before;                    /* tokens on a line, before the first cell */
};

/* Hands in the puzzle, or what is wrong with it. */
void decode(struct parser *parser, const struct sheet *sheet);

enum merit sheet_merit(struct parser *parser, const struct sheet *sheet, bool search);

/* Advice for a puzzle with a samurai's or a twin's rows or cells, or else "". */
const char *shape_advice(const struct parser *parser, int rows, int cells);

#endif
