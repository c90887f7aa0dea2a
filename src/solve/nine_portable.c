/* The 9×9 kernel, in whatever instructions every processor of the target has. */
#include "solve/nine.h"

#define TARGET
#include "solve/nine_search.h"

void nine_portable(struct query *query)
{
    answer(query);
}
