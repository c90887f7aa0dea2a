#include "sudoku/solve/uniqueness.h"

#include <string.h>

#include "sudoku/solve/solve.h"

struct hearing {
    struct verdict *verdict;
    const struct query *asked;
};

static void keep(void *user, const uint8_t *solution)
{
    const struct hearing *hearing = user;
    struct verdict *verdict = hearing->verdict;
    if (verdict->count < COUNT(verdict->solutions))
        memcpy(verdict->solutions[verdict->count++], solution,
               (size_t)hearing->asked->puzzle.layout->cells);
}

static bool ask_caller(void *user)
{
    const struct query *asked = ((const struct hearing *)user)->asked;
    return !asked->keep_going || asked->keep_going(asked->user);
}

static bool has_full_region(const passdoku_layout *layout)
{
    for (int region = 0; region < layout->regions; region++)
        if (layout_is_full(layout, region))
            return true;
    return false;
}

/*
 * Two symbols whose swap turns any solution into another, or 0. No clue or pencil mark may tell
 * them apart, and only a full region makes sure that a solution has them at all.
 */
static uint64_t swappable_symbols(const passdoku_puzzle *puzzle)
{
    const passdoku_layout *layout = puzzle->layout;
    if (puzzle->marks)
        return 0;
    bool given[MAX_SYMBOLS + 1] = {0};
    for (int cell = 0; cell < layout->cells; cell++)
        given[puzzle->clues[cell]] = true;
    uint64_t pair = 0;
    for (int symbol = 1; symbol <= layout->symbols && !has_several(pair); symbol++)
        pair |= given[symbol] ? 0 : bit(symbol - 1);
    return has_several(pair) && has_full_region(layout) ? pair : 0;
}

static void add_swapped_solution(struct verdict *verdict, uint64_t pair, int cells)
{
    for (int cell = 0; cell < cells; cell++) {
        const uint8_t symbol = verdict->solutions[0][cell];
        verdict->solutions[1][cell] =
            pair & bit(symbol - 1) ? (uint8_t)(lowest(pair ^ bit(symbol - 1)) + 1) : symbol;
    }
    verdict->swapped = pair;
    verdict->count = 2;
}

void judge(struct verdict *verdict, const struct query *query)
{
    const uint64_t pair = query->limit == 2 ? swappable_symbols(&query->puzzle) : 0;
    struct query own = *query;
    own.limit = pair ? 1 : query->limit;
    own.found = keep;
    own.keep_going = ask_caller;
    own.user = &(struct hearing){verdict, query};
    verdict->count = 0;
    solve(&own);
    verdict->count = own.count;
    verdict->status = own.status;
    verdict->swapped = 0;
    if (pair && own.count)
        add_swapped_solution(verdict, pair, query->puzzle.layout->cells);
}

/* Any new solution differs in the cell that was cleared, so only such a one is looked for. */
passdoku_status is_spare(bool *spare, const struct query *query, struct list clues)
{
    const passdoku_puzzle *puzzle = &query->puzzle;
    const passdoku_layout *layout = puzzle->layout;
    uint8_t cells[MAX_CELLS];
    uint64_t marks[MAX_CELLS];
    memcpy(cells, puzzle->clues, (size_t)layout->cells);
    puzzle_candidates(marks, puzzle);

    struct query other = *query;
    other.puzzle = (passdoku_puzzle){layout, cells, .marks = marks};
    other.limit = 1;
    for (int i = 0; i < clues.count && query_poll(&other); i++) {
        const int cell = clues.items[i];
        cells[cell] = 0;
        marks[cell] ^= first_bits(layout->symbols);
        solve(&other);
        marks[cell] = first_bits(layout->symbols);
    }
    *spare = !other.count && !other.status;
    return other.status;
}

passdoku_status find_spare_clues(struct list *spare, const struct query *query)
{
    spare->count = 0;
    for (int cell = 0; cell < query->puzzle.layout->cells; cell++) {
        if (!query->puzzle.clues[cell])
            continue;
        bool found;
        spare->items[spare->count] = (uint16_t)cell;
        const passdoku_status status =
            is_spare(&found, query, (struct list){spare->items + spare->count, 1});
        if (status)
            return status;
        spare->count += found;
    }
    return PASSDOKU_OK;
}
