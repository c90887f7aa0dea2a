/* The tuned search of the plain 9×9 sudoku. Every kernel gives the same solutions in one order. */
#ifndef SOLVE_NINE_H
#define SOLVE_NINE_H

#include "solve/query.h"

#if defined(__x86_64__) || defined(__i386__)
#define NINE_HAS_AVX2
void nine_avx2(struct query *query);
#endif

void nine_portable(struct query *query);

/* The fastest that this processor can run. */
static inline void nine(struct query *query)
{
#ifdef NINE_HAS_AVX2
    if (__builtin_cpu_supports("avx2")) {
        nine_avx2(query);
        return;
    }
#endif
    nine_portable(query);
}

#endif
