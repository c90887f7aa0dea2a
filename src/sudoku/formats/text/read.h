/* Reads puzzles in every format of plain text, as docs/files.md describes. */
#ifndef SUDOKU_FORMATS_TEXT_READ_H
#define SUDOKU_FORMATS_TEXT_READ_H

#include "base/text/line_reader.h"
#include "sudoku/formats/parser.h"

/* Emits an entry for each puzzle, readable or not, in order. */
void read_text(passdoku_parser *parser, struct line_reader *input);

#endif
