/*
 * X-wing, swordfish and jellyfish. Each row of a square needs a symbol once, and no two of them
 * can have it in one column. So if k rows have places for it in only k columns, they supply it to
 * all of those, and it goes from the rest of these columns. Rows and columns may change parts.
 *
 * A finned fish has further places in its rows, the fins. Either a fin holds the symbol or the
 * fish does its work, so the symbol goes from those of the fish's victims that see every fin.
 */
#include "sudoku/explain/techniques/choice.h"
#include "sudoku/explain/techniques/finders.h"

/* One symbol in one square. Place j of base i is place i of cover j. */
struct pond {
    const uint16_t *bases, *covers;
    int symbol;
};

static void offer_fish(struct hunt *hunt, struct pond pond, uint64_t bases, uint64_t covers)
{
    const struct sheet *sheet = hunt->sheet;
    struct deduction *step = hunt_draft(hunt);
    step->symbols = bit(pond.symbol);
    for (uint64_t rest = bases; rest;) {
        const int base = pond.bases[take_lowest(&rest)];
        const uint64_t places = places_of(sheet, base, pond.symbol);
        group_add(&step->regions, base);
        group_add_places(&step->cells, sheet, base, places & covers);
        group_add_places(&step->others, sheet, base, places & ~covers);
    }
    while (covers) {
        const int cover = pond.covers[take_lowest(&covers)];
        uint64_t victims = ~bases;
        for (int fin = 0; fin < step->others.count; fin++)
            victims &= bearing(sheet, step->others.items[fin], cover).seen;
        group_add(&step->covers, cover);
        strike_places(step, sheet, cover, victims, bit(pond.symbol));
    }
    hunt_offer(hunt, 0);
}

static void catch_plain(struct hunt *hunt, struct pond pond)
{
    const int n = hunt->sheet->layout->symbols, size = methods[hunt->technique].size;
    uint64_t places[MAX_SYMBOLS];
    for (int i = 0; i < n; i++)
        places[i] = places_of(hunt->sheet, pond.bases[i], pond.symbol);
    struct choice choice = choose(places, n, size, size);
    for (struct pick bases; next_pick(&bases, &choice);)
        offer_fish(hunt, pond, bases.chosen, bases.members);
}

static bool has_fins(const struct sheet *sheet, struct pond pond, uint64_t bases, uint64_t covers)
{
    uint64_t places = 0;
    while (bases)
        places |= places_of(sheet, pond.bases[take_lowest(&bases)], pond.symbol);
    return places & ~covers;
}

/* A victim sees the fins and one whole cover. What it does not see fits into the other covers. */
static void catch_for_victim(struct hunt *hunt, struct pond pond, int base, int cover)
{
    const struct sheet *sheet = hunt->sheet;
    const int n = sheet->layout->symbols, size = methods[hunt->technique].size;
    const int victim = cell_of(sheet, pond.bases[base], cover);
    uint64_t unseen[MAX_SYMBOLS];
    for (int i = 0; i < n; i++)
        unseen[i] = places_of(sheet, pond.bases[i], pond.symbol) &
                    ~bearing(sheet, victim, pond.bases[i]).seen;
    unseen[base] = 0;
    struct choice choice = choose(unseen, n, size, size - 1);
    for (struct pick bases; next_pick(&bases, &choice);)
        if (has_fins(sheet, pond, bases.chosen, bases.members | bit(cover)))
            offer_fish(hunt, pond, bases.chosen, bases.members | bit(cover));
}

static void catch_finned(struct hunt *hunt, struct pond pond)
{
    for (int base = 0; base < hunt->sheet->layout->symbols; base++)
        for (uint64_t places = places_of(hunt->sheet, pond.bases[base], pond.symbol);
             places && hunt_goes_on(hunt);)
            catch_for_victim(hunt, pond, base, take_lowest(&places));
}

static void fish_everywhere(struct hunt *hunt, void (*try_pond)(struct hunt *, struct pond))
{
    const passdoku_layout *layout = hunt->sheet->layout;
    for (int i = 0; i < layout->squares; i++) {
        const uint16_t *rows = layout->square[i].lines[0];
        const uint16_t *columns = layout->square[i].lines[1];
        for (int symbol = 0; symbol < layout->symbols && hunt_goes_on(hunt); symbol++) {
            try_pond(hunt, (struct pond){rows, columns, symbol});
            try_pond(hunt, (struct pond){columns, rows, symbol});
        }
    }
}

void find_fish(struct hunt *hunt)
{
    fish_everywhere(hunt, catch_plain);
}

void find_finned_fish(struct hunt *hunt)
{
    fish_everywhere(hunt, catch_finned);
}
