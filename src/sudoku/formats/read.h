/* A file of puzzles in any format, which its first characters give away. */
#ifndef SUDOKU_FORMATS_READ_H
#define SUDOKU_FORMATS_READ_H

#include "base/text/line_reader.h"
#include "sudoku/formats/parser.h"

/* Hands in an entry for each puzzle. It fails only if the reader does, or memory runs out. */
passdoku_status read_any(struct parser *parser, passdoku_reader reader);

/* What it chooses among, beside read_text. */
void read_json(struct parser *parser, struct line_reader *input);
void read_opensudoku(struct parser *parser, struct line_reader *input);

#endif
