/* Writes single cells, for the notations of sudoku/formats/write_text.c and sudoku/formats/grid.c.
 */
#ifndef SUDOKU_FORMATS_CELL_WRITER_H
#define SUDOKU_FORMATS_CELL_WRITER_H

#include "sudoku/grid/puzzle.h"
#include "sudoku/grid/style.h"

struct scribe {
    struct buffer *text;
    passdoku_puzzle puzzle;
    struct style style;
    int width; /* to which each cell is padded */
};

/* Makes columns as wide as the widest symbol, whether or not that is among the clues. */
void scribe_align(struct scribe *scribe);

/* Whether each cell is written as one byte. If so, `bytes` has it for each value of a cell. */
bool scribe_bytes(const struct scribe *scribe, char bytes[MAX_SYMBOLS + 1]);

/* A symbol, an empty cell or pencil marks; for NO_CELL just the padding. */
void scribe_cell(const struct scribe *scribe, int cell);

void scribe_repeat(const struct scribe *scribe, char c, int count);

/* Ends a line, without the spaces at its end. */
void scribe_end_line(const struct scribe *scribe);

/* The first n, with commas between them, as passdoku_symbols_parse reads them. */
void write_symbol_list(struct buffer *text, struct symbols symbols, int n);

#endif
