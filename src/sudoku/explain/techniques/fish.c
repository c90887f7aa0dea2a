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

static void offer_fish(struct step_search *search, struct pond pond, uint64_t bases,
                       uint64_t covers)
{
    const struct pencil_marks *marks = search->marks;
    passdoku_step *step = begin_step(search);
    step->symbols = bit(pond.symbol);
    for (uint64_t rest = bases; rest;) {
        const int base = pond.bases[take_lowest(&rest)];
        const uint64_t places = places_of(marks, base, pond.symbol);
        group_add(&step->regions, base);
        group_add_places(&step->cells, marks, base, places & covers);
        group_add_places(&step->others, marks, base, places & ~covers);
    }
    while (covers) {
        const int cover = pond.covers[take_lowest(&covers)];
        uint64_t victims = ~bases;
        for (int fin = 0; fin < step->others.count; fin++)
            victims &= relation(marks, step->others.items[fin], cover).seen;
        group_add(&step->covers, cover);
        strike_places(step, cover, victims, bit(pond.symbol));
    }
    offer_step(search, 0);
}

static void catch_plain(struct step_search *search, struct pond pond)
{
    const int n = search->marks->layout->symbols, size = techniques[search->technique].size;
    uint64_t places[MAX_SYMBOLS];
    for (int i = 0; i < n; i++)
        places[i] = places_of(search->marks, pond.bases[i], pond.symbol);
    struct choice choice = choose(places, n, size, size);
    for (struct pick bases; next_pick(&bases, &choice);)
        offer_fish(search, pond, bases.chosen, bases.members);
}

static bool has_fins(const struct pencil_marks *marks, struct pond pond, uint64_t bases,
                     uint64_t covers)
{
    uint64_t places = 0;
    while (bases)
        places |= places_of(marks, pond.bases[take_lowest(&bases)], pond.symbol);
    return places & ~covers;
}

/* A victim sees the fins and one whole cover. What it does not see fits into the other covers. */
static void catch_for_victim(struct step_search *search, struct pond pond, int base, int cover)
{
    const struct pencil_marks *marks = search->marks;
    const int n = marks->layout->symbols, size = techniques[search->technique].size;
    const int victim = cell_of(marks, pond.bases[base], cover);
    uint64_t unseen[MAX_SYMBOLS];
    for (int i = 0; i < n; i++)
        unseen[i] = places_of(marks, pond.bases[i], pond.symbol) &
                    ~relation(marks, victim, pond.bases[i]).seen;
    unseen[base] = 0;
    struct choice choice = choose(unseen, n, size, size - 1);
    for (struct pick bases; next_pick(&bases, &choice);)
        if (has_fins(marks, pond, bases.chosen, bases.members | bit(cover)))
            offer_fish(search, pond, bases.chosen, bases.members | bit(cover));
}

static void catch_finned(struct step_search *search, struct pond pond)
{
    for (int base = 0; base < search->marks->layout->symbols; base++)
        for (uint64_t places = places_of(search->marks, pond.bases[base], pond.symbol);
             places && search_goes_on(search);)
            catch_for_victim(search, pond, base, take_lowest(&places));
}

static void fish_everywhere(struct step_search *search,
                            void (*try_pond)(struct step_search *, struct pond))
{
    const passdoku_layout *layout = search->marks->layout;
    for (int i = 0; i < layout->squares; i++) {
        const uint16_t *rows = layout->square[i].lines[0];
        const uint16_t *columns = layout->square[i].lines[1];
        for (int symbol = 0; symbol < layout->symbols && search_goes_on(search); symbol++) {
            try_pond(search, (struct pond){rows, columns, symbol});
            try_pond(search, (struct pond){columns, rows, symbol});
        }
    }
}

void find_fish(struct step_search *search)
{
    fish_everywhere(search, catch_plain);
}

void find_finned_fish(struct step_search *search)
{
    fish_everywhere(search, catch_finned);
}
