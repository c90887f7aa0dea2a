#include "sudoku/explain/advice.h"

#include "sudoku/explain/find_steps.h"
#include "sudoku/grid/violation.h"

/* Fills the cells that have one candidate, and empties the rest. Returns whether all are filled. */
static bool fill_singles(uint8_t *cells, const uint64_t *candidates, const passdoku_layout *layout)
{
    for (int cell = 0; cell < layout->cells; cell++)
        cells[cell] =
            count_bits(candidates[cell]) == 1 ? (uint8_t)(lowest(candidates[cell]) + 1) : 0;
    return !memchr(cells, 0, (size_t)layout->cells);
}

void advise_by_tiers(struct query *query, uint64_t *candidates)
{
    uint8_t cells[MAX_CELLS];
    fill_singles(cells, candidates, query->puzzle.layout);
    struct query asked = *query;
    asked.puzzle = puzzle_with_cells(&query->puzzle, cells, candidates);
    struct step_search *search = step_search_new(&asked, false);
    if (!search) {
        query->status = PASSDOKU_NO_MEMORY;
        return;
    }
    passdoku_step step = {0};
    while (search->marks->empty &&
           find_easiest(&step, search, PASSDOKU_TIER_EASY, PASSDOKU_TIER_EXPERT)) {
        step_apply(search->marks, &step);
        if (step.places)
            candidates[step.placement.cell] = bit(step.placement.symbol);
        for (const struct strike *at = step.strikes; at < step.strikes + step.strike_count; at++)
            candidates[at->cell] &= at->fills ? bit(at->fills - 1) : ~at->symbols;
    }
    query->status = search->query.status;
    step_search_free(search);
}

passdoku_status passdoku_techniques_suffice(passdoku_context *context, bool *suffice,
                                            const passdoku_puzzle *puzzle)
{
    *suffice = false;
    if (puzzle_clashes(puzzle))
        return PASSDOKU_OK;
    struct query query = query_in(context, puzzle, 1);
    uint64_t candidates[MAX_CELLS];
    puzzle_candidates(candidates, &query.puzzle);
    advise_by_tiers(&query, candidates);

    /* The steps take it that there is a solution, so what they end in must be checked. */
    uint8_t cells[MAX_CELLS];
    const passdoku_puzzle grid = puzzle_with_cells(puzzle, cells, NULL);
    *suffice = fill_singles(cells, candidates, puzzle->layout) && !puzzle_clashes(&grid) &&
               !visit_violations(&grid, NULL, NULL);
    return query_outcome(context, query.status);
}
