/* What a call says about the puzzles that it reads. */
#ifndef CLI_OPTIONS_PARSER_H
#define CLI_OPTIONS_PARSER_H

#include "cli/options/call.h"
#include "sudoku/formats/parser.h"

/* From the options of TAKES_HINTS, with `list` as the memory of the symbols. */
void take_hints(struct parser *parser, const struct call *call, passdoku_symbols *list);

#endif
