#include "sudoku/generate/rules/tier_state.h"

#include <stdlib.h>
#include <string.h>

#include "platform/crypto.h"
#include "sudoku/generate/rules/families.h"

/* Cuts the next array from one allocation. Those with the widest items must come first. */
static void *carve(uint8_t **rest, size_t size)
{
    *rest += size;
    return *rest - size;
}

static void point_at(struct notes *notes, uint64_t *level)
{
    notes->candidates = level;
    notes->places = level + notes->layout->cells;
    notes->filled = (bool *)places_in(notes, notes->layout->regions);
}

static void seat_cells(struct notes *notes, struct seat *seats)
{
    const passdoku_layout *layout = notes->layout;
    const int n = layout->symbols;
    /* Each cell's pointer starts at its end, and counts down to its first seat. */
    for (int cell = 0; cell < layout->cells; cell++)
        notes->seats[cell] = seats += layout->regions_of[cell].count;
    notes->seats[layout->cells] = seats;

    for (int region = 0; region < layout->regions; region++)
        for (int puzzle = 0; puzzle < layout->cells_in[region].count; puzzle++) {
            const int cell = cell_at(notes, region, puzzle);
            *--notes->seats[cell] =
                (struct seat){(uint16_t)region, (uint8_t)puzzle, layout_is_full(layout, region)};
            notes->home[region * n + notes->solution[cell]] = (int8_t)puzzle;
        }
}

static void clear_news(struct notes *notes)
{
    memset(notes->news, 0, (size_t)notes->layout->regions * sizeof *notes->news);
    notes->head = notes->tail = notes->queue;
}

static void allow_all(struct notes *notes)
{
    const passdoku_layout *layout = notes->layout;
    for (int cell = 0; cell < layout->cells; cell++) {
        notes->candidates[cell] = first_bits(layout->symbols);
        notes->filled[cell] = false;
    }
    for (int region = 0; region < layout->regions; region++)
        for (int symbol = 0; symbol < layout->symbols; symbol++)
            places_in(notes, region)[symbol] = first_bits(layout->cells_in[region].count);
    clear_news(notes);
}

struct notes *notes_new(const passdoku_layout *layout, const uint8_t *solution, passdoku_tier tier,
                        int depth)
{
    const size_t cells = (size_t)layout->cells, regions = (size_t)layout->regions;
    const size_t pairs = regions * (size_t)layout->symbols; /* at least as many as the seats */
    const size_t level_size = (cells + pairs + (cells + 7) / 8) * sizeof(uint64_t);
    const size_t stack = (size_t)(depth + 1) * level_size, news = regions * sizeof(struct news);
    const size_t firsts = (cells + 1) * sizeof(struct seat *), seats = pairs * sizeof(struct seat);
    /* A cell becomes a single once by itself and once in each region; `strike` writes one more. */
    const size_t queue = (cells + pairs + 1) * sizeof(uint16_t);
    const size_t size = sizeof(struct notes) + stack + news + firsts + seats + queue + pairs;
    struct notes *notes = malloc(size);
    if (!notes)
        return NULL;

    *notes = (struct notes){layout, solution, tier, .size = size, .level_size = level_size};
    uint8_t *rest = (uint8_t *)(notes + 1);
    point_at(notes, carve(&rest, stack));
    notes->news = carve(&rest, news);
    notes->seats = carve(&rest, firsts);
    struct seat *all_seats = carve(&rest, seats);
    notes->queue = carve(&rest, queue);
    notes->home = memset(rest, -1, pairs);
    seat_cells(notes, all_seats);
    allow_all(notes);
    return notes;
}

void notes_free(struct notes *notes)
{
    wipe_and_free(notes, notes->size);
}

void notes_push(struct notes *notes)
{
    uint64_t *above = notes->candidates + notes->level_size / sizeof(uint64_t);
    point_at(notes, memcpy(above, notes->candidates, notes->level_size));
}

void notes_pop(struct notes *notes)
{
    point_at(notes, notes->candidates - notes->level_size / sizeof(uint64_t));
    clear_news(notes);
}

/* Queues the singles that this makes. */
static inline void strike(struct notes *notes, int cell, int symbol)
{
    uint16_t *tail = notes->tail;
    *tail = (uint16_t)cell;
    tail +=
        !has_several(notes->candidates[cell] ^= bit(symbol)) & (notes->tier != PASSDOKU_TIER_EASY);

    for (const struct seat *seat = notes->seats[cell]; seat < notes->seats[cell + 1]; seat++) {
        const uint64_t places = places_in(notes, seat->region)[symbol] ^= bit(seat->puzzle);
        notes->news[seat->region].symbols |= bit(symbol);
        notes->news[seat->region].positions |= bit(seat->puzzle);
        if (!has_several(places) && seat->full)
            *tail++ = (uint16_t)cell_at(notes, seat->region, lowest(places));
    }
    notes->tail = tail;
}

void notes_strike(struct notes *notes, int region, uint64_t positions, uint64_t symbols)
{
    while (symbols) {
        const int symbol = take_lowest(&symbols);
        for (uint64_t hit = places_in(notes, region)[symbol] & positions; hit;)
            strike(notes, cell_at(notes, region, take_lowest(&hit)), symbol);
    }
}

void notes_add(struct notes *notes, int cell)
{
    if (notes->filled[cell])
        return;
    notes->filled[cell] = true;
    const uint64_t symbol = bit(notes->solution[cell]);
    for (uint64_t others = notes->candidates[cell] ^ symbol; others;)
        strike(notes, cell, take_lowest(&others));
    for (const struct seat *seat = notes->seats[cell]; seat < notes->seats[cell + 1]; seat++)
        notes_strike(notes, seat->region, ~bit(seat->puzzle), symbol);
}

static void apply_rules(struct notes *notes, int region, struct news news)
{
    const bool full = layout_is_full(notes->layout, region);
    while (full && news.symbols) {
        const int symbol = take_lowest(&news.symbols);
        if (!has_several(places_in(notes, region)[symbol]))
            continue;
        locked_candidates(notes, region, symbol);
        if (notes->tier >= PASSDOKU_TIER_HARD)
            hidden_subset(notes, region, symbol);
        if (notes->tier >= PASSDOKU_TIER_EXPERT)
            fish(notes, region, symbol);
    }
    while (notes->tier >= PASSDOKU_TIER_HARD && news.positions)
        naked_subset(notes, region, take_lowest(&news.positions));
}

/* Tries the rules beyond singles where something has changed. Returns false at their end. */
static bool go_beyond_singles(struct notes *notes)
{
    if (notes->tier < PASSDOKU_TIER_MEDIUM)
        return false;
    for (int i = 0; i < notes->layout->regions; i++) {
        const int region = notes->next_region;
        const struct news news = notes->news[region];
        notes->next_region = region + 1 < notes->layout->regions ? region + 1 : 0;
        if (news.symbols) {
            notes->news[region] = (struct news){0};
            apply_rules(notes, region, news);
            return true;
        }
    }
    return notes->tier >= PASSDOKU_TIER_EXPERT && wings(notes);
}

bool notes_reach(struct notes *notes, const uint16_t *goals, int count)
{
    for (int i = 0; i < count; i++)
        while (!notes->filled[goals[i]]) {
            if (notes->head < notes->tail) {
                notes_add(notes, *notes->head++);
                continue;
            }
            notes->head = notes->tail = notes->queue;
            if (!go_beyond_singles(notes))
                return false;
        }
    return true;
}
