/* Reads puzzles from JSON, in whichever shape a program has saved them. */
#ifndef SUDOKU_FORMATS_JSON_READ_H
#define SUDOKU_FORMATS_JSON_READ_H

#include "base/text/line_reader.h"
#include "sudoku/formats/parser.h"

/* Emits an entry for each puzzle, readable or not, in order. */
void read_json(passdoku_parser *parser, struct line_reader *input);

#endif
