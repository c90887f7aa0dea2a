/* OpenSudoku's XML, which has each puzzle in an attribute of a `game`. */
#ifndef SUDOKU_FORMATS_OPENSUDOKU_H
#define SUDOKU_FORMATS_OPENSUDOKU_H

#include "base/text/line_reader.h"
#include "sudoku/formats/parser.h"

#define OPENSUDOKU_HEAD                                                                            \
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>passdoku</name>\n"
#define OPENSUDOKU_FOOT "</opensudoku>\n"

/* Emits an entry for each game. */
void read_opensudoku(passdoku_parser *parser, struct line_reader *input);

/* Adds the game of a plain 9×9, on a line. Games stand between the head and the foot. */
void write_opensudoku(struct buffer *text, const passdoku_puzzle *puzzle);

#endif
