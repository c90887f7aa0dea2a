/* The tuned search of the plain 9×9 sudoku. Every kernel gives the same solutions in one order. */
#ifndef SUDOKU_SOLVE_KERNEL9_H
#define SUDOKU_SOLVE_KERNEL9_H

#include "platform/processor.h"
#include "sudoku/solve/query.h"

#ifdef COMPILES_AVX2
void nine_avx2(struct query *query);
#endif

void nine_portable(struct query *query);

/* The fastest that this processor can run. */
static inline void nine(struct query *query)
{
#ifdef COMPILES_AVX2
    if (uses_avx2()) {
        nine_avx2(query);
        return;
    }
#endif
    nine_portable(query);
}

#endif
