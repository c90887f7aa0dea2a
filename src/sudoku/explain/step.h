/* A deduction, with all that it takes to put it into words. */
#ifndef SUDOKU_EXPLAIN_STEP_H
#define SUDOKU_EXPLAIN_STEP_H

#include "passdoku/explain.h"
#include "sudoku/explain/deduction.h"

struct passdoku_step {
    const struct deduction *deduction;
    const struct sheet *marks; /* as they were before it */
    struct symbols symbols;
};

#endif
