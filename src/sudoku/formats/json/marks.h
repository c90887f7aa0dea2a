/* Reads "given_marks", which has a list of symbols for each cell. */
#ifndef SUDOKU_FORMATS_JSON_MARKS_H
#define SUDOKU_FORMATS_JSON_MARKS_H

#include <jansson.h>

#include "sudoku/grid/layout.h"

passdoku_status marks_of_json(passdoku_context *context, uint64_t marks[MAX_CELLS],
                              const json_t *lists, const passdoku_layout *layout);

#endif
