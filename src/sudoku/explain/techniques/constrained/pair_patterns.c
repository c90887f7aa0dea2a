/*
 * What pairs give together with regions.
 *
 * A locked symbol: if two cells have no partners without it, one of them holds it, and it goes from
 * each cell that sees its places in the two.
 *
 * A clash: a full region needs a symbol in one of its places, so a candidate goes that each of
 * those would rule out.
 *
 * A blocked pair: if x in one cell makes the other y, a cell {x, y} that sees both is left empty.
 */
#include "sudoku/explain/techniques/constrained/narrowing.h"
#include "sudoku/explain/techniques/finders.h"

static passdoku_step *begin_pair(struct step_search *search, struct arc arc)
{
    passdoku_step *step = begin_narrowing(search, arc.constraint);
    group_add(&step->cells, arc.from);
    group_add(&step->cells, arc.to);
    return step;
}

/* The two symbols of any one choice of partners, or none. */
static uint64_t some_partners(const struct pencil_marks *marks, struct arc arc, uint64_t allowed)
{
    for (uint64_t rest = marks->candidates[arc.from] & allowed; rest;) {
        const uint64_t symbol = bit(take_lowest(&rest));
        const uint64_t partners =
            partners_of(marks->constraints, arc, symbol) & marks->candidates[arc.to] & allowed;
        if (partners)
            return symbol | bit(lowest(partners));
    }
    return 0;
}

static void try_locked_pairs(struct step_search *search, int constraint)
{
    const struct constraint_index *index = search->marks->constraints;
    for (int i = index->first_arc[constraint];
         i < index->first_arc[constraint + 1] && narrowing_goes_on(search); i += 2) {
        const struct arc arc = index->arcs[i];
        passdoku_step *step = begin_pair(search, arc);
        for (uint64_t suspects = some_partners(step->marks, arc, UINT64_MAX); suspects;) {
            const int symbol = take_lowest(&suspects);
            if (!some_partners(step->marks, arc, ~bit(symbol)))
                strike_locked(step, symbol);
        }
        offer_narrowing(search);
    }
}

void find_locked_in_pairs(struct step_search *search)
{
    try_constraints(search, try_locked_pairs);
}

/* ---- Clashes ---- */

/* Some candidates, by cell. */
struct victims {
    int count;
    uint16_t cells[MAX_CELLS];
    uint64_t symbols[MAX_CELLS]; /* none for a cell that is not listed */
};

static void add_victims(struct victims *victims, const struct pencil_marks *marks, int cell,
                        uint64_t symbols)
{
    symbols &= marks->candidates[cell];
    if (symbols && !victims->symbols[cell])
        victims->cells[victims->count++] = (uint16_t)cell;
    victims->symbols[cell] |= symbols;
}

/* Lists anew all that a symbol in a cell would rule out. */
static void list_victims(struct victims *victims, const struct pencil_marks *marks, int cell,
                         int symbol)
{
    while (victims->count)
        victims->symbols[victims->cells[--victims->count]] = 0;
    struct list peers = {victims->cells, 0};
    list_peers(&peers, marks, cell, bit(symbol));
    while (victims->count < peers.count)
        victims->symbols[victims->cells[victims->count++]] = bit(symbol);
    add_victims(victims, marks, cell, ~bit(symbol));
    for (int i = 0; i < count_exits(marks->constraints, cell); i++) {
        const struct arc arc = exit_of(marks->constraints, cell, i);
        add_victims(victims, marks, arc.to, ~partners_of(marks->constraints, arc, bit(symbol)));
    }
}

/* Notes the constraints by which a symbol in a cell rules out more than the regions do. */
static void credit_pairs(passdoku_step *step, int cell, int symbol)
{
    const struct constraint_index *index = step->marks->constraints;
    for (int i = 0; i < count_exits(index, cell); i++) {
        const struct arc arc = exit_of(index, cell, i);
        if (passdoku_step_strikes(step, arc.to) & ~partners_of(index, arc, bit(symbol)) &
            ~(arc.seen ? bit(symbol) : 0))
            group_include(&step->constraints, arc.constraint);
    }
}

static void try_clash(struct step_search *search, struct victims both[2], int region, int symbol)
{
    const struct pencil_marks *marks = search->marks;
    struct victims *common = &both[0], *next = &both[1];
    passdoku_step *step = begin_step(search);
    group_add(&step->regions, region);
    group_add_places(&step->cells, marks, region, places_of(marks, region, symbol));
    step->symbols = bit(symbol);
    list_victims(common, marks, step->cells.items[0], symbol);
    for (int place = 1; place < step->cells.count; place++) {
        list_victims(next, marks, step->cells.items[place], symbol);
        for (int i = 0; i < common->count; i++)
            common->symbols[common->cells[i]] &= next->symbols[common->cells[i]];
    }
    for (int i = 0; i < common->count; i++)
        strike_cell(step, common->cells[i], common->symbols[common->cells[i]]);
    for (int place = 0; step->strike_count && place < step->cells.count; place++)
        credit_pairs(step, step->cells.items[place], symbol);
    offer_narrowing(search);
}

void find_clashes(struct step_search *search)
{
    const struct pencil_marks *marks = search->marks;
    struct victims both[2];
    for (int i = 0; i < 2; i++) {
        both[i].count = 0;
        memset(both[i].symbols, 0, (size_t)marks->layout->cells * sizeof *both[i].symbols);
    }
    for (int region = 0; region < marks->layout->regions; region++)
        for (uint64_t due = marks->regions[region].due; due && narrowing_goes_on(search);) {
            const int symbol = take_lowest(&due);
            const uint64_t places = places_of(marks, region, symbol);
            if (places && !has_more_than(places, techniques[search->technique].size))
                try_clash(search, both, region, symbol);
        }
}

/* ---- Blocked pairs ---- */

static void try_blockers(struct step_search *search, struct arc arc, uint64_t x, uint64_t y)
{
    const struct pencil_marks *marks = search->marks;
    uint16_t items[MAX_CELLS];
    struct list peers = {items, 0};
    list_peers(&peers, marks, arc.from, x);
    for (int i = 0; i < peers.count; i++) {
        if (marks->candidates[items[i]] != (x | y) || !sees(marks, items[i], arc.to))
            continue;
        passdoku_step *step = begin_pair(search, arc);
        group_add(&step->others, items[i]);
        step->symbols = x;
        step->other_symbols = y;
        strike_cell(step, arc.from, x);
        offer_narrowing(search);
    }
}

void find_blocked_pairs(struct step_search *search)
{
    const struct pencil_marks *marks = search->marks;
    const struct constraint_index *index = marks->constraints;
    for (int i = 0; i < index->first_arc[index->count] && narrowing_goes_on(search); i++) {
        const struct arc arc = index->arcs[i];
        for (uint64_t rest = marks->candidates[arc.from]; rest;) {
            const uint64_t x = bit(take_lowest(&rest));
            const uint64_t y = partners_of(index, arc, x) & marks->candidates[arc.to];
            if (has_two(x | y) && !has_several(y))
                try_blockers(search, arc, x, y);
        }
    }
}
