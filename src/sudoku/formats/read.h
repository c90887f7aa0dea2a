/* A file of puzzles in any format, which its first characters give away. */
#ifndef EXCHANGE_READ_ANY_H
#define EXCHANGE_READ_ANY_H

#include "base/text/line_reader.h"
#include "sudoku/formats/parser.h"

/* Hands in an entry for each puzzle. It fails only if the reader does, or memory runs out. */
passdoku_status read_any(struct intake *intake, passdoku_reader reader);

/* What it chooses among, beside read_text. */
void read_json(struct intake *intake, struct feed *feed);
void read_opensudoku(struct intake *intake, struct feed *feed);

#endif
