/*
 * Depth first: put a symbol into the cell with the fewest choices, deduce, and at a dead end take
 * the last step back and rule it out. That is the fastest way while dead ends are few. When they
 * pile up, the search looks for help, and a solution found elsewhere becomes its guide: following
 * that, it meets no dead end, and the next solutions mostly lie close by.
 */
#include "sudoku/solve/search.h"

#include <stdlib.h>
#include <string.h>

#include "sudoku/grid/candidates.h"
#include "sudoku/solve/hall_violator.h"
#include "sudoku/solve/repair.h"

enum {
    PATIENCE = 300,           /* dead ends in a row before looking for help */
    LISTING_PATIENCE = 30000, /* the same among many solutions, which the fallback lists slowly */
    POLL_EVERY = 1 << 17,     /* steps times cells */
};

struct search {
    struct query *query;
    struct board *board;
    size_t root; /* the board's changes before the first step */
    struct decision *path;
    size_t depth;
    uint64_t *blame; /* the dead ends in each region */
    uint64_t dead_ends, patience;
    uint64_t first_patience;
    bool fruitful, stalled, repaired;
    bool coasting; /* down to the guide, which needs no locked candidates */
    int work;
    uint8_t guide[MAX_CELLS]; /* the symbols to try first, or zeros */
};

/* Counts a cell's choices as fewer where there were dead ends. Returns -1 if all are filled. */
static int most_constrained(const struct search *search)
{
    const passdoku_layout *layout = search->board->layout;
    int best = -1;
    uint64_t best_choices = 1, best_blame = 0;
    for (int cell = 0; cell < layout->cells; cell++) {
        if (!has_several(search->board->candidates[cell]))
            continue;
        const uint64_t choices = (uint64_t)count_bits(search->board->candidates[cell]);
        uint64_t blame = 1;
        for (int i = 0; i < layout->regions_of[cell].count; i++)
            blame += search->blame[layout->regions_of[cell].items[i]];
        if (choices * best_blame < best_choices * blame)
            best = cell, best_choices = choices, best_blame = blame;
    }
    return best;
}

static void step_forward(struct search *search, int cell)
{
    const uint64_t candidates = search->board->candidates[cell];
    const int guide = search->guide[cell] - 1;
    const int symbol = guide >= 0 && candidates & bit(guide) ? guide : lowest(candidates);
    search->path[search->depth++] = (struct decision){(uint16_t)cell, (uint8_t)symbol,
                                                      .changes = (uint32_t)search->board->changes};
    board_narrow(search->board, cell, bit(symbol));
}

/* Returns false if no step is left to take back. */
static bool step_back(struct search *search)
{
    while (search->depth && search->path[search->depth - 1].spent)
        search->depth--;
    if (!search->depth)
        return false;
    struct decision *step = &search->path[search->depth - 1];
    step->spent = true;
    board_undo(search->board, step->changes);
    board_narrow(search->board, step->cell, ~bit(step->symbol));
    return true;
}

static void keep_as_guide(void *user, const uint8_t *solution)
{
    struct search *search = user;
    for (int cell = 0; cell < search->board->layout->cells; cell++)
        search->guide[cell] = solution[cell];
    search->coasting = true;
}

static bool wants_many(const struct query *query)
{
    return query->limit - query->count > 2;
}

static void hand_in(struct search *search)
{
    for (int cell = 0; cell < search->board->layout->cells; cell++)
        search->guide[cell] = (uint8_t)(lowest(search->board->candidates[cell]) + 1);
    query_accept(search->query, search->guide);
    search->fruitful = true;
    search->coasting = false;
    if (wants_many(search->query) && !search->repaired)
        search->patience = LISTING_PATIENCE;
    search->dead_ends = 0;
}

/* Returns false if it ran out of patience. */
static bool explore(struct search *search)
{
    struct board *board = search->board;
    for (search->dead_ends = 0; search->dead_ends < search->patience;) {
        if ((search->work += board->layout->cells) >= POLL_EVERY) {
            search->work = 0;
            if (!query_poll(search->query))
                return true;
        }
        if (search->coasting ? board_fill_singles(board) : board_settle(board)) {
            const int cell = most_constrained(search);
            if (cell >= 0) {
                step_forward(search, cell);
                continue;
            }
            hand_in(search);
        } else {
            search->blame[board->culprit]++;
            search->dead_ends++;
        }
        if (query_is_over(search->query) || !step_back(search))
            return true;
    }
    return false;
}

static void fall_back(struct search *search, struct query *query)
{
    board_undo(search->board, search->root);
    query->fallback(query,
                    &(struct remainder){search->board->candidates, search->path, search->depth});
}

static bool poll_for_guide(void *user)
{
    return query_poll(((struct search *)user)->query);
}

/* Returns false if there is none. */
static bool guide_by_fallback(struct search *search)
{
    struct query *query = search->query;
    struct query first = {query->puzzle,  1,      keep_as_guide,
                          poll_for_guide, search, .fallback = query->fallback};
    fall_back(search, &first);
    query->status = first.status;
    return first.count;
}

/* Returns whether the search is to start again. It has found nothing so far. */
static bool seek_help(struct search *search)
{
    struct query *query = search->query;
    const struct board *board = search->board;
    board_undo(search->board, search->root);
    search->depth = 0;
    if (!search->stalled) {
        search->stalled = true;
        if (find_crowd(&(struct crowd){0}, board->layout, board->candidates))
            return false;
        uint8_t grid[MAX_CELLS];
        if (board->layout->plain && repair(grid, query, board->candidates)) {
            keep_as_guide(search, grid);
            search->repaired = true;
            return true;
        }
    }
    if (query_is_over(query))
        return false;
    if (!query->fallback) { /* the blame stays, so the next try goes elsewhere */
        search->patience += search->patience / 4 + 1;
        return true;
    }
    if (wants_many(query))
        return guide_by_fallback(search);
    fall_back(search, query);
    return false;
}

/* In such a grid, the search would take long just to reach its first dead end. */
static bool is_sparse(const struct board *board)
{
    int open = 0;
    for (int cell = 0; cell < board->layout->cells; cell++)
        open += has_several(board->candidates[cell]);
    return board->layout->symbols > 16 && 8 * open > 5 * board->layout->cells;
}

/*
 * Gives each case that is left a search of its own, the widest first. That one is as open as the
 * grid was, so repair will serve again. Doubling the patience keeps the recursion shallow.
 */
static void split(struct search *search)
{
    board_undo(search->board, search->root);
    uint64_t *candidates = search->board->candidates;
    for (const struct decision *step = search->path; step < search->path + search->depth; step++) {
        candidates[step->cell] &= ~bit(step->symbol);
        if (step->spent)
            continue;
        search_with_patience(search->query, candidates, 2 * search->first_patience);
        if (!query_poll(search->query))
            return;
        candidates[step->cell] = bit(step->symbol);
    }
    search_with_patience(search->query, candidates, 2 * search->first_patience);
}

/* Above 25×25, a search may never end on a puzzle that a few subsets or wings would finish. */
static bool needs_advice(const struct search *search)
{
    return search->query->adviser && search->board->layout->symbols > 25 &&
           !is_sparse(search->board) && most_constrained(search) >= 0;
}

/* Returns whether to go on. */
static bool take_advice(struct search *search)
{
    struct board *board = search->board;
    uint64_t candidates[MAX_CELLS];
    memcpy(candidates, board->candidates, (size_t)board->layout->cells * sizeof *candidates);
    search->query->adviser(search->query, candidates);
    for (int cell = 0; cell < board->layout->cells; cell++)
        if (candidates[cell] != board->candidates[cell])
            board_narrow(board, cell, candidates[cell]);
    return !query_is_over(search->query) && board_settle(board);
}

static void run(struct search *search)
{
    if (!board_settle(search->board) || (needs_advice(search) && !take_advice(search)))
        return;
    search->root = search->board->changes;
    if (is_sparse(search->board) && !seek_help(search))
        return;
    while (!explore(search)) {
        if (!search->fruitful) {
            if (!seek_help(search))
                return;
        } else if (search->repaired) {
            split(search);
            return;
        } else if (search->query->fallback) {
            fall_back(search, search->query);
            return;
        }
    }
}

void search_with_patience(struct query *query, const uint64_t *candidates, uint64_t patience)
{
    const passdoku_layout *layout = query->puzzle.layout;
    struct search search = {
        .query = query,
        .board = board_new(layout, candidates),
        .path = malloc((size_t)layout->cells * (size_t)layout->symbols * sizeof *search.path),
        .blame = calloc((size_t)layout->regions, sizeof *search.blame),
        .patience = patience,
        .first_patience = patience,
    };
    if (search.board && search.path && search.blame)
        run(&search);
    else
        query->status = PASSDOKU_NO_MEMORY;
    free(search.board);
    free(search.path);
    free(search.blame);
}

void search(struct query *query, const uint64_t *candidates)
{
    search_with_patience(query, candidates, PATIENCE);
}
