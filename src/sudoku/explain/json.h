/* Steps and grades as JSON. docs/solving.md lists the fields. */
#ifndef SUDOKU_EXPLAIN_JSON_H
#define SUDOKU_EXPLAIN_JSON_H

#include "sudoku/explain/explain.h"
#include "sudoku/formats/json/tree.h"
#include "sudoku/grid/symbols.h"

/* The sheet is as it was before the step. Only the sentence uses the names of the symbols. */
json_t *json_of_step(const struct sheet *sheet, const struct deduction *step,
                     struct symbols symbols);

json_t *json_of_grade(const struct grade *grade);

#endif
