/*
 * Unique rectangles, for a puzzle that is proved to have one solution. Four cells form a ring in
 * which each sees the next. If they held only a and b, these would alternate. If moreover every
 * region has as many of the ring's odd corners as of its even ones, a and b could be swapped, and
 * each region would keep its symbols. Both are still candidates of all four, so neither a clue nor
 * a pencil mark forbids that second solution. Hence one of the roof, which is the corners with
 * further candidates, takes such an extra.
 *
 *   type 1  The roof is one cell, which loses a and b.
 *   type 2  There is one extra symbol, which goes from the cells that see all of the roof.
 *   type 3  The roof is two cells of a region, and acts there as one cell of a naked subset.
 *   type 4  The roof is two cells, a region's only places for a. So neither is b.
 */
#include "sudoku/explain/techniques/choice.h"
#include "sudoku/explain/techniques/finders.h"

enum { CORNERS = 4 };

struct rectangle {
    int corners[CORNERS];
    uint64_t pair, extras;
    struct group roof;
};

static passdoku_step *begin_rectangle(struct step_search *search, const struct rectangle *rectangle)
{
    passdoku_step *step = begin_step(search);
    for (int i = 0; i < CORNERS; i++)
        group_add(&step->cells, rectangle->corners[i]);
    step->symbols = rectangle->pair;
    return step;
}

static void try_type_1(struct step_search *search, const struct rectangle *rectangle)
{
    passdoku_step *step = begin_rectangle(search, rectangle);
    step->others = rectangle->roof;
    strike_cell(step, rectangle->roof.items[0], rectangle->pair);
    offer_step(search, 0);
}

static void try_type_2(struct step_search *search, const struct rectangle *rectangle)
{
    passdoku_step *step = begin_rectangle(search, rectangle);
    step->others = rectangle->roof;
    step->other_symbols = rectangle->extras;
    strike_seen_by(step, &rectangle->roof, lowest(rectangle->extras));
    offer_step(search, 0);
}

static void try_type_3(struct step_search *search, const struct rectangle *rectangle, int region,
                       uint64_t roof)
{
    enum { MOST_PARTNERS = 3 };
    uint64_t sets[MAX_SYMBOLS];
    const int count = candidates_in(sets, search->marks, region);
    for (int place = 0; place < count; place++)
        sets[place] = sets[place] && !(roof & bit(place)) ? sets[place] | rectangle->extras : 0;
    for (int size = 1; size <= MOST_PARTNERS; size++) {
        struct choice choice = choose(sets, count, size, size + 1);
        for (struct pick partners; next_pick(&partners, &choice);) {
            passdoku_step *step = begin_rectangle(search, rectangle);
            group_add(&step->regions, region);
            group_add_places(&step->others, search->marks, region, partners.chosen);
            step->other_symbols = partners.members;
            strike_places(step, region, ~(roof | partners.chosen), partners.members);
            offer_step(search, size - 1);
        }
    }
}

static void try_type_4(struct step_search *search, const struct rectangle *rectangle, int region,
                       uint64_t roof)
{
    for (uint64_t due = rectangle->pair & search->marks->regions[region].due; due;) {
        const int symbol = take_lowest(&due);
        if (places_of(search->marks, region, symbol) != roof)
            continue;
        passdoku_step *step = begin_rectangle(search, rectangle);
        group_add(&step->regions, region);
        step->others = rectangle->roof;
        step->other_symbols = bit(symbol);
        strike_places(step, region, roof, rectangle->pair & ~bit(symbol));
        offer_step(search, 0);
    }
}

static void try_roof_regions(struct step_search *search, const struct rectangle *rectangle)
{
    const uint16_t *cells = rectangle->roof.items;
    const struct list regions = search->marks->layout->regions_of[cells[0]];
    for (int i = 0; i < regions.count; i++) {
        const int region = regions.items[i];
        const uint64_t roof = relation(search->marks, cells[0], region).own |
                              relation(search->marks, cells[1], region).own;
        if (!has_several(roof))
            continue;
        if (search->technique == RECTANGLE_3)
            try_type_3(search, rectangle, region, roof);
        else
            try_type_4(search, rectangle, region, roof);
    }
}

static bool can_swap(const struct pencil_marks *marks, const int corners[CORNERS])
{
    for (int i = 0; i < CORNERS; i++) {
        const struct list regions = marks->layout->regions_of[corners[i]];
        for (int j = 0; j < regions.count; j++) {
            int balance = 0;
            for (int k = 0; k < CORNERS; k++)
                if (relation(marks, corners[k], regions.items[j]).own)
                    balance += k % 2 ? 1 : -1;
            if (balance)
                return false;
        }
    }
    return true;
}

static void try_ring(struct step_search *search, const int corners[CORNERS])
{
    const struct pencil_marks *marks = search->marks;
    if (!can_swap(marks, corners))
        return;
    struct rectangle rectangle = {.pair = marks->candidates[corners[0]]};
    for (int i = 0; i < CORNERS; i++) {
        const uint64_t extras = marks->candidates[corners[i]] & ~rectangle.pair;
        rectangle.corners[i] = corners[i];
        rectangle.extras |= extras;
        if (extras)
            group_add(&rectangle.roof, corners[i]);
    }
    if (search->technique == RECTANGLE_1) {
        if (rectangle.roof.count == 1)
            try_type_1(search, &rectangle);
    } else if (search->technique == RECTANGLE_2) {
        if (rectangle.roof.count > 1 && !has_several(rectangle.extras))
            try_type_2(search, &rectangle);
    } else if (rectangle.roof.count == 2) {
        try_roof_regions(search, &rectangle);
    }
}

/* Lists the cells that see this one and have both candidates. */
static void list_corners(struct list *corners, const struct pencil_marks *marks, int cell,
                         uint64_t pair)
{
    list_peers(corners, marks, cell, bit(lowest(pair)));
    int kept = 0;
    for (int i = 0; i < corners->count; i++)
        if ((marks->candidates[corners->items[i]] & pair) == pair)
            corners->items[kept++] = corners->items[i];
    corners->count = kept;
}

/* Every type has a corner with just the two candidates. */
static void try_rings_from(struct step_search *search, int first)
{
    const struct pencil_marks *marks = search->marks;
    uint16_t next[MAX_CELLS], opposite[MAX_CELLS];
    struct list neighbours = {next, 0}, opposites = {opposite, 0};
    list_corners(&neighbours, marks, first, marks->candidates[first]);
    for (int i = 0; i + 1 < neighbours.count; i++) {
        list_corners(&opposites, marks, next[i], marks->candidates[first]);
        for (int j = i + 1; j < neighbours.count && search_goes_on(search); j++)
            for (int k = 0; k < opposites.count; k++)
                if (!sees(marks, first, opposite[k]) && opposite[k] != first &&
                    sees(marks, next[j], opposite[k]))
                    try_ring(search, (const int[]){first, next[i], opposite[k], next[j]});
    }
}

void find_rectangles(struct step_search *search)
{
    const struct pencil_marks *marks = search->marks;
    for (int cell = 0; marks->unique && cell < marks->layout->cells && search_goes_on(search);
         cell++)
        if (is_bivalue(marks, cell))
            try_rings_from(search, cell);
}
