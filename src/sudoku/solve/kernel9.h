/* The tuned search of the plain 9×9 sudoku. Every kernel gives the same solutions in one order. */
#ifndef SUDOKU_SOLVE_KERNEL9_H
#define SUDOKU_SOLVE_KERNEL9_H

#include "platform/processor.h"
#include "sudoku/solve/query.h"

#ifdef COMPILES_AVX2
void kernel9_avx2(struct query *query);
#endif

void kernel9_portable(struct query *query);

/* The fastest that this processor can run. */
static inline void kernel9(struct query *query)
{
#ifdef COMPILES_AVX2
    if (uses_avx2()) {
        kernel9_avx2(query);
        return;
    }
#endif
    kernel9_portable(query);
}

#endif
