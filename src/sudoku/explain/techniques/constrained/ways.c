#include "sudoku/explain/techniques/constrained/ways.h"

#include <stdlib.h>
#include <string.h>

void set_out_sum(passdoku_step *step, int constraint)
{
    const uint8_t *filled = step->marks->filled;
    group_add(&step->constraints, constraint);
    const passdoku_constraint whole = constraint_of(step);
    step->total = whole.sum;
    for (int i = 0; i < whole.count; i++) {
        const int cell = whole.cells[i];
        const bool circle = whole.kind == PASSDOKU_ARROW && i == 0;
        if (filled[cell])
            step->total += circle ? filled[cell] : -filled[cell];
        else
            group_add(circle ? &step->others : &step->cells, cell);
    }
}

struct sum sum_of(const passdoku_step *step)
{
    struct sum sum = {.count = step->cells.count + step->others.count,
                      .added = step->cells.count,
                      .total = step->total};
    for (int i = 0; i < sum.count; i++) {
        sum.cells[i] = i < sum.added ? step->cells.items[i] : step->others.items[i - sum.added];
        sum.options[i] = step->marks->candidates[sum.cells[i]];
        for (int j = 0; j < i; j++)
            if (is_about_cage(step) || sees(step->marks, sum.cells[i], sum.cells[j])) {
                sum.conflicts[i] |= bit(j);
                sum.conflicts[j] |= bit(i);
            }
    }
    return sum;
}

bool all_differ(const struct sum *sum)
{
    for (int i = 0; i < sum->count; i++)
        if (count_bits(sum->conflicts[i]) != sum->count - 1)
            return false;
    return true;
}

struct way_search {
    const struct sum *sum;
    int wanted, work;
    uint8_t way[MAX_TERMS];
    struct ways found;
};

static int value_of(const struct sum *sum, int term, int symbol)
{
    return term < sum->added ? symbol + 1 : -symbol - 1;
}

/* Whether the terms from this one on have candidates, and bounds that allow what is lacking. */
static bool is_within_reach(const struct sum *sum, const uint64_t *options, int term, int lacking)
{
    int least = 0, most = 0;
    for (; term < sum->count; term++) {
        if (!options[term])
            return false;
        const int low = value_of(sum, term, lowest(options[term]));
        const int high = value_of(sum, term, highest(options[term]));
        least += MIN(low, high);
        most += MAX(low, high);
    }
    return least <= lacking && lacking <= most;
}

/* Returns whether it went through all ways, and so neither had enough nor ran out of work. */
static bool fill_from(struct way_search *search, const uint64_t *options, int term, int lacking)
{
    const struct sum *sum = search->sum;
    if (!is_within_reach(sum, options, term, lacking))
        return true;
    if (term == sum->count) {
        memcpy(search->found.listed[search->found.count++], search->way, sizeof search->way);
        return search->found.count < search->wanted;
    }
    uint64_t left[MAX_TERMS] = {0};
    for (uint64_t rest = term + 1 < sum->count ? options[term]
                                               : options[term] & bit(abs(lacking) - 1);
         rest;) {
        const int symbol = take_lowest(&rest);
        search->way[term] = (uint8_t)symbol;
        for (int i = term + 1; i < sum->count; i++)
            left[i] = options[i] & ~(sum->conflicts[term] & bit(i) ? bit(symbol) : 0);
        if (--search->work < 0 ||
            !fill_from(search, left, term + 1, lacking - value_of(sum, term, symbol)))
            return false;
    }
    return true;
}

struct ways ways_of(const struct sum *sum)
{
    struct way_search search = {.sum = sum, .wanted = MOST_WAYS + 1, .work = WORK_LIMIT};
    if (!fill_from(&search, sum->options, 0, sum->total))
        search.found.count = MOST_WAYS + 1;
    return search.found;
}

int least_total(struct sum sum)
{
    struct way_search search = {.sum = &sum, .wanted = 1, .work = WORK_LIMIT};
    sum.count = sum.added;
    int total = 0;
    while (total < MAX_SUM && fill_from(&search, sum.options, 0, total))
        total++;
    return total;
}

/* One way vouches for an option of each term, so few need a search of their own. */
void keep_ways(struct sum *sum)
{
    struct way_search search = {.sum = sum, .wanted = 1, .work = WORK_LIMIT};
    uint64_t vouched[MAX_TERMS] = {0}, options[MAX_TERMS];
    for (int term = 0; term < sum->count; term++)
        for (uint64_t rest = sum->options[term] & ~vouched[term]; rest;) {
            const uint64_t symbol = bit(take_lowest(&rest));
            for (int i = 0; i < sum->count; i++)
                options[i] = sum->options[i] & ~(sum->conflicts[term] & bit(i) ? symbol : 0);
            options[term] = symbol;
            search.found.count = 0;
            if (fill_from(&search, options, 0, sum->total))
                sum->options[term] &= ~symbol;
            for (int i = 0; search.found.count && i < sum->count; i++)
                vouched[i] |= bit(search.found.listed[0][i]);
        }
}

void strike_without_way(passdoku_step *step)
{
    struct sum sum = sum_of(step);
    keep_ways(&sum);
    for (int term = 0; term < sum.count; term++)
        strike_cell(step, sum.cells[term], ~sum.options[term]);
}
