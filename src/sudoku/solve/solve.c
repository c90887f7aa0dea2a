#include "sudoku/solve/solve.h"

#include "sudoku/solve/kernel9.h"
#include "sudoku/solve/search.h"

void solve(struct query *query)
{
    const struct layout *layout = query->position.layout;
    if (layout->plain && layout->symbols == 9) {
        nine(query);
        return;
    }
    uint64_t candidates[MAX_CELLS];
    position_candidates(candidates, &query->position);
    search(query, candidates);
}
