#include "sudoku/explain/techniques/constrained/combinations.h"

#include <limits.h>

static uint64_t union_of(const struct cell_options *cells)
{
    uint64_t symbols = 0;
    for (int i = 0; i < cells->count; i++)
        symbols |= cells->of[i];
    return symbols;
}

bool set_fits(uint64_t set, const struct cell_options *cells)
{
    for (int i = 0; i < cells->count; i++)
        if (!(cells->of[i] & set))
            return false;
    return !(set & ~union_of(cells));
}

void add_combination(struct combinations *found, uint64_t set)
{
    for (int i = 0; i < MIN(found->count, MOST_LISTED); i++)
        if (found->listed[i] == set)
            return;
    if (found->count < MOST_LISTED)
        found->listed[found->count] = set;
    found->every = found->count++ ? found->every & set : set;
    found->some |= set;
}

struct enumeration {
    const struct cell_options *cells;
    int total;
    int *work;
    combination_visitor *visit;
    void *user;
};

/* Whether so many symbols of a pool are there, and the total lies within what they can make. */
static bool is_within_reach(uint64_t pool, int count, int lacking, bool any_total)
{
    int least = 0, most = 0;
    for (uint64_t low = pool, high = pool; count--; high &= ~bit(highest(high))) {
        if (!low)
            return false;
        least += take_lowest(&low) + 1;
        most += highest(high) + 1;
    }
    return any_total || (least <= lacking && lacking <= most);
}

/* Adds `count` symbols of the pool to those chosen, in rising order. */
static bool extend(const struct enumeration *all, uint64_t chosen, uint64_t pool, int count,
                   int lacking)
{
    while (is_within_reach(pool, count, lacking, all->total == ANY_TOTAL)) {
        if (!count) {
            if (set_fits(chosen, all->cells))
                all->visit(all->user, chosen);
            break;
        }
        const int symbol = take_lowest(&pool);
        if (--*all->work < 0 ||
            !extend(all, chosen | bit(symbol), pool, count - 1, lacking - symbol - 1))
            return false;
    }
    return true;
}

bool visit_combinations(const struct cell_options *cells, int total, int *work,
                        combination_visitor *visit, void *user)
{
    return extend(&(struct enumeration){cells, total, work, visit, user}, 0, union_of(cells),
                  cells->count, total);
}

static void gather(void *found, uint64_t set)
{
    add_combination(found, set);
}

struct combinations gather_combinations(const struct cell_options *cells, int total)
{
    struct combinations found = {0};
    int work = WORK_LIMIT;
    if (visit_combinations(cells, total, &work, gather, &found))
        return found;
    return (struct combinations){.count = INT_MAX, .some = UINT64_MAX};
}

static struct combinations runs_of(const struct pencil_marks *marks, passdoku_constraint renban)
{
    struct cell_options cells = {.count = renban.count};
    for (int i = 0; i < renban.count; i++)
        cells.of[i] = options_of(marks, renban.cells[i]);
    struct combinations found = {0};
    for (int first = 0; first + renban.count <= marks->layout->symbols; first++)
        if (set_fits(first_bits(renban.count) << first, &cells))
            add_combination(&found, first_bits(renban.count) << first);
    return found;
}

struct combinations combinations_for(const passdoku_step *step)
{
    const passdoku_constraint whole = constraint_of(step);
    if (whole.kind == PASSDOKU_RENBAN)
        return runs_of(step->marks, whole);
    struct cell_options cells = {.count = step->cells.count};
    for (int i = 0; i < cells.count; i++)
        cells.of[i] = step->marks->candidates[step->cells.items[i]];
    return gather_combinations(&cells,
                               whole.kind == PASSDOKU_CAGE && !whole.sum ? ANY_TOTAL : step->total);
}
