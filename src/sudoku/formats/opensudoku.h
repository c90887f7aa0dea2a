/* OpenSudoku's XML, which has each puzzle in an attribute of a `game`. */
#ifndef SUDOKU_FORMATS_OPENSUDOKU_H
#define SUDOKU_FORMATS_OPENSUDOKU_H

#include "base/text/line_reader.h"
#include "sudoku/formats/parser.h"

/* Emits an entry for each game. */
void read_opensudoku(passdoku_parser *parser, struct line_reader *input);

#endif
