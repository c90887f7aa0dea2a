/* Writes single cells, for the formats of plain text. */
#ifndef SUDOKU_FORMATS_CELL_WRITER_H
#define SUDOKU_FORMATS_CELL_WRITER_H

#include "sudoku/grid/puzzle.h"
#include "sudoku/grid/style.h"

struct cell_writer {
    struct buffer *text;
    const passdoku_layout *layout;
    const uint8_t *cells;
    const uint64_t *marks; /* or NULL */
    struct style style;
    int width; /* to which each cell is padded */
};

/* Makes columns as wide as the widest symbol, whether or not that is among the clues. */
void align_cells(struct cell_writer *writer);

/* Whether each cell is written as one byte. If so, `bytes` has it for each value of a cell. */
bool cells_are_bytes(const struct cell_writer *writer, char bytes[MAX_SYMBOLS + 1]);

/* A symbol, an empty cell or pencil marks; for NO_CELL just the padding. */
void write_cell(const struct cell_writer *writer, int cell);

void write_repeated(const struct cell_writer *writer, char c, int count);

/* Ends a line, without the spaces at its end. */
void end_trimmed_line(const struct cell_writer *writer);

/* The first n, with commas between them, as passdoku_symbols_parse reads them. */
void write_symbol_list(struct buffer *text, struct symbols symbols, int n);

#endif
