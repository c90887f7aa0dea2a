/* Reads puzzles in every format of plain text, as docs/files.md describes. */
#ifndef READ_READ_H
#define READ_READ_H

#include "base/text/line_reader.h"
#include "sudoku/formats/parser.h"

/* Hands in an entry for each puzzle, readable or not, in order. */
void read_text(struct intake *intake, struct feed *feed);

#endif
