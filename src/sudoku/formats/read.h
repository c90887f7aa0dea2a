/* A file of puzzles in any format, which its first characters give away. */
#ifndef SUDOKU_FORMATS_READ_H
#define SUDOKU_FORMATS_READ_H

#include "base/text/line_reader.h"
#include "sudoku/formats/parser.h"

/* What passdoku_read chooses among, beside read_text. */
void read_json(passdoku_parser *parser, struct line_reader *input);
void read_opensudoku(passdoku_parser *parser, struct line_reader *input);

#endif
