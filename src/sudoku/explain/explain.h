/* What hints and grades need beside passdoku_explain. */
#ifndef SUDOKU_EXPLAIN_EXPLAIN_H
#define SUDOKU_EXPLAIN_EXPLAIN_H

#include "base/context.h"
#include "passdoku/explain.h"

/* Finds the verdict. It refuses no solution, and several if it must be unique. */
passdoku_status find_verdict(passdoku_context *context, passdoku_verdict *verdict,
                             const passdoku_puzzle *puzzle, bool must_be_unique);

#endif
