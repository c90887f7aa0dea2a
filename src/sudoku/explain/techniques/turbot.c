/*
 * Skyscraper, two-string kite, turbot fish and empty rectangle: one argument in several shapes.
 * A full region has only two places for a symbol, a far and a near one. If it is in the near one,
 * a second full region loses the places that this sees, and has the symbol in one of the rest.
 * So the symbol goes from every cell that sees both the far place and all of that rest.
 */
#include "sudoku/explain/techniques/finders.h"

struct string {
    int region, symbol;
    int far, near; /* cells */
};

static enum technique shape_of(const struct pencil_marks *marks, struct string string, int second)
{
    const enum region_kind one = marks->layout->kind[string.region],
                           other = marks->layout->kind[second];
    if (!has_two(places_of(marks, second, string.symbol)))
        return is_line(other) ? GROUPED_TURBOT_FISH : EMPTY_RECTANGLE;
    if (!is_line(one) || !is_line(other))
        return TURBOT_FISH;
    return one == other ? SKYSCRAPER : KITE;
}

static void try_second(struct step_search *search, struct string string, int second)
{
    const struct pencil_marks *marks = search->marks;
    const struct relation near = relation(marks, string.near, second);
    const uint64_t places = places_of(marks, second, string.symbol), rest = places & ~near.seen;
    if (!rest || rest == places || near.own || relation(marks, string.far, second).own ||
        shape_of(marks, string, second) != search->technique)
        return;
    passdoku_step *step = begin_step(search);
    group_add(&step->regions, string.region);
    group_add(&step->cells, string.far);
    group_add(&step->cells, string.near);
    group_add(&step->covers, second);
    group_add_places(&step->others, marks, second, rest);
    step->symbols = bit(string.symbol);
    strike_seen(step, string.far, &step->others, string.symbol);
    offer_step(search, 0);
}

static void try_string(struct step_search *search, struct string string)
{
    for (int second = 0; second < search->marks->layout->regions; second++)
        if (search->marks->regions[second].due & bit(string.symbol))
            try_second(search, string, second);
}

void find_turbot_fish(struct step_search *search)
{
    const struct pencil_marks *marks = search->marks;
    for (int region = 0; region < marks->layout->regions; region++) {
        for (uint64_t due = marks->regions[region].due; due && search_goes_on(search);) {
            const int symbol = take_lowest(&due);
            uint64_t places = places_of(marks, region, symbol);
            if (!has_two(places))
                continue;
            const int one = cell_of(marks, region, take_lowest(&places));
            const int other = cell_of(marks, region, lowest(places));
            try_string(search, (struct string){region, symbol, one, other});
            try_string(search, (struct string){region, symbol, other, one});
        }
    }
}
