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

static enum technique shape_of(const struct sheet *sheet, struct string string, int second)
{
    const enum region_kind one = sheet->layout->kind[string.region],
                           other = sheet->layout->kind[second];
    if (!has_two(places_of(sheet, second, string.symbol)))
        return is_line(other) ? GROUPED_TURBOT_FISH : EMPTY_RECTANGLE;
    if (!is_line(one) || !is_line(other))
        return TURBOT_FISH;
    return one == other ? SKYSCRAPER : KITE;
}

static void try_second(struct hunt *hunt, struct string string, int second)
{
    const struct sheet *sheet = hunt->sheet;
    const struct bearing near = bearing(sheet, string.near, second);
    const uint64_t places = places_of(sheet, second, string.symbol), rest = places & ~near.seen;
    if (!rest || rest == places || near.own || bearing(sheet, string.far, second).own ||
        shape_of(sheet, string, second) != hunt->technique)
        return;
    struct deduction *step = hunt_draft(hunt);
    group_add(&step->regions, string.region);
    group_add(&step->cells, string.far);
    group_add(&step->cells, string.near);
    group_add(&step->covers, second);
    group_add_places(&step->others, sheet, second, rest);
    step->symbols = bit(string.symbol);
    strike_seen(step, sheet, string.far, &step->others, string.symbol);
    hunt_offer(hunt, 0);
}

static void try_string(struct hunt *hunt, struct string string)
{
    for (int second = 0; second < hunt->sheet->layout->regions; second++)
        if (hunt->sheet->regions[second].due & bit(string.symbol))
            try_second(hunt, string, second);
}

void find_turbot_fish(struct hunt *hunt)
{
    const struct sheet *sheet = hunt->sheet;
    for (int region = 0; region < sheet->layout->regions; region++) {
        for (uint64_t due = sheet->regions[region].due; due && hunt_goes_on(hunt);) {
            const int symbol = take_lowest(&due);
            uint64_t places = places_of(sheet, region, symbol);
            if (!has_two(places))
                continue;
            const int one = cell_of(sheet, region, take_lowest(&places));
            const int other = cell_of(sheet, region, lowest(places));
            try_string(hunt, (struct string){region, symbol, one, other});
            try_string(hunt, (struct string){region, symbol, other, one});
        }
    }
}
