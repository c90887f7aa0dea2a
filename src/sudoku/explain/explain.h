/* What hints and grades need beside passdoku_explain. */
#ifndef SUDOKU_EXPLAIN_EXPLAIN_H
#define SUDOKU_EXPLAIN_EXPLAIN_H

#include "base/context.h"
#include "passdoku/explain.h"

/* Finds the verdict. It refuses a puzzle that has no solution. */
passdoku_status find_verdict(passdoku_context *context, passdoku_verdict *verdict,
                             const passdoku_puzzle *puzzle);

#endif
