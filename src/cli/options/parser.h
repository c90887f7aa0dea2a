/* What a call says about the puzzles that it reads. */
#ifndef CLI_HINTS_H
#define CLI_HINTS_H

#include "cli/options/call.h"
#include "sudoku/formats/parser.h"

/* From the options of TAKES_HINTS, with `list` as the memory of the symbols. */
void take_hints(struct intake *intake, const struct call *call, struct symbol_list *list);

#endif
