/* The 9×9 kernel, with a grid's vectors in single registers. */
#include "sudoku/solve/kernel9.h"

#ifdef COMPILES_AVX2
#define WHOLE_VECTORS
#define TARGET __attribute__((target("avx2")))
#include "sudoku/solve/kernel9_search.h"

TARGET void kernel9_avx2(struct query *query)
{
    answer(query);
}
#endif
