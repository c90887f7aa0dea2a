/* From the tokens of one puzzle to its clues. This is where its symbols are recognised. */
#ifndef SUDOKU_FORMATS_TEXT_DECODE_H
#define SUDOKU_FORMATS_TEXT_DECODE_H

#include "sudoku/formats/plausibility.h"
#include "sudoku/formats/regions.h"
#include "sudoku/formats/text/token.h"

struct token_grid {
    passdoku_entry entry; /* its line and source, and its style but for symbols and empty cells */
    const struct token *cells;
    int size;
    passdoku_box box;              /* as it is drawn, or zeros */
    const passdoku_layout *layout; /* or NULL for an n×n */
    const uint16_t *pieces;        /* of a jigsaw, by cell, if they are drawn */
    const uint64_t *lines;         /* of each row, or NULL if all are on the entry's */
    int before;                    /* tokens on a line, before the first cell */
};

/* Emits the puzzle, or what is wrong with it. */
void decode(passdoku_parser *parser, const struct token_grid *grid);

enum plausibility tokens_plausibility(passdoku_parser *parser, const struct token_grid *grid,
                                      bool search);

/* "samurai" or "twin" if that has so many rows or cells and the options leave it open, or NULL. */
const char *likely_shape(const passdoku_parser *parser, int rows, int cells);

/* Advice to choose that variant, or "". */
const char *shape_advice(passdoku_parser *parser, int rows, int cells);

#endif
