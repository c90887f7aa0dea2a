/* The 9×9 kernel, in whatever instructions every processor of the target has. */
#include "sudoku/solve/kernel9.h"

#define TARGET
#include "sudoku/solve/kernel9_search.h"

void kernel9_portable(struct query *query)
{
    answer(query);
}
