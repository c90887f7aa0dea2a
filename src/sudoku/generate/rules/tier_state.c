#include "sudoku/generate/rules/tier_state.h"

#include <stdlib.h>
#include <string.h>

#include "platform/crypto.h"

/* Cuts the next array from one allocation. Those with the widest items must come first. */
static void *carve(uint8_t **rest, size_t size)
{
    *rest += size;
    return *rest - size;
}

static void point_at(struct tier_state *state, uint64_t *level)
{
    state->candidates = level;
    state->places = level + state->layout->cells;
    state->filled = (bool *)places_in(state, state->layout->regions);
}

static void list_memberships(struct tier_state *state, struct membership *memberships)
{
    const passdoku_layout *layout = state->layout;
    const int n = layout->symbols;
    /* Each cell's pointer starts at its end, and counts down to its first membership. */
    for (int cell = 0; cell < layout->cells; cell++)
        state->memberships[cell] = memberships += layout->regions_of[cell].count;
    state->memberships[layout->cells] = memberships;

    for (int region = 0; region < layout->regions; region++)
        for (int position = 0; position < layout->cells_in[region].count; position++) {
            const int cell = cell_at(state, region, position);
            *--state->memberships[cell] = (struct membership){(uint16_t)region, (uint8_t)position,
                                                              layout_is_full(layout, region)};
            state->owner[region * n + state->solution[cell]] = (int8_t)position;
        }
}

static void clear_changes(struct tier_state *state)
{
    memset(state->changes, 0, (size_t)state->layout->regions * sizeof *state->changes);
    state->head = state->tail = state->queue;
}

static void allow_all(struct tier_state *state)
{
    const passdoku_layout *layout = state->layout;
    for (int cell = 0; cell < layout->cells; cell++) {
        state->candidates[cell] = first_bits(layout->symbols);
        state->filled[cell] = false;
    }
    for (int region = 0; region < layout->regions; region++)
        for (int symbol = 0; symbol < layout->symbols; symbol++)
            places_in(state, region)[symbol] = first_bits(layout->cells_in[region].count);
    clear_changes(state);
}

struct tier_state *tier_state_new(const passdoku_layout *layout, const uint8_t *solution,
                                  passdoku_tier tier, int depth)
{
    const size_t cells = (size_t)layout->cells, regions = (size_t)layout->regions;
    const size_t pairs =
        regions * (size_t)layout->symbols; /* at least as many as the memberships */
    const size_t level_size = (cells + pairs + (cells + 7) / 8) * sizeof(uint64_t);
    const size_t stack = (size_t)(depth + 1) * level_size,
                 changes = regions * sizeof(struct changes);
    const size_t firsts = (cells + 1) * sizeof(struct membership *),
                 memberships = pairs * sizeof(struct membership);
    /* A cell becomes a single once by itself and once in each region; `strike` writes one more. */
    const size_t queue = (cells + pairs + 1) * sizeof(uint16_t);
    const size_t size =
        sizeof(struct tier_state) + stack + changes + firsts + memberships + queue + pairs;
    struct tier_state *state = malloc(size);
    if (!state)
        return NULL;

    *state = (struct tier_state){layout, solution, tier, .size = size, .level_size = level_size};
    uint8_t *rest = (uint8_t *)(state + 1);
    point_at(state, carve(&rest, stack));
    state->changes = carve(&rest, changes);
    state->memberships = carve(&rest, firsts);
    struct membership *all_memberships = carve(&rest, memberships);
    state->queue = carve(&rest, queue);
    state->owner = memset(rest, -1, pairs);
    list_memberships(state, all_memberships);
    allow_all(state);
    return state;
}

void tier_state_free(struct tier_state *state)
{
    wipe_and_free(state, state->size);
}

void tier_state_push(struct tier_state *state)
{
    uint64_t *above = state->candidates + state->level_size / sizeof(uint64_t);
    point_at(state, memcpy(above, state->candidates, state->level_size));
}

void tier_state_pop(struct tier_state *state)
{
    point_at(state, state->candidates - state->level_size / sizeof(uint64_t));
    clear_changes(state);
}

/* Queues the singles that this makes. */
static inline void strike(struct tier_state *state, int cell, int symbol)
{
    uint16_t *tail = state->tail;
    state->struck[cell / 64] |= bit(cell % 64);
    *tail = (uint16_t)cell;
    tail +=
        !has_several(state->candidates[cell] ^= bit(symbol)) & (state->tier != PASSDOKU_TIER_EASY);

    for (const struct membership *member = state->memberships[cell];
         member < state->memberships[cell + 1]; member++) {
        const uint64_t places = places_in(state, member->region)[symbol] ^= bit(member->position);
        state->changes[member->region].symbols |= bit(symbol);
        state->changes[member->region].positions |= bit(member->position);
        if (!has_several(places) && member->full)
            *tail++ = (uint16_t)cell_at(state, member->region, lowest(places));
    }
    state->tail = tail;
}

void tier_state_strike(struct tier_state *state, int region, uint64_t positions, uint64_t symbols)
{
    while (symbols) {
        const int symbol = take_lowest(&symbols);
        for (uint64_t hit = places_in(state, region)[symbol] & positions; hit;)
            strike(state, cell_at(state, region, take_lowest(&hit)), symbol);
    }
}

void tier_state_keep(struct tier_state *state, int cell, uint64_t kept)
{
    for (uint64_t others = state->candidates[cell] & ~kept; others;)
        strike(state, cell, take_lowest(&others));
}

void tier_state_add(struct tier_state *state, int cell)
{
    if (state->filled[cell])
        return;
    state->filled[cell] = true;
    const uint64_t symbol = bit(state->solution[cell]);
    tier_state_keep(state, cell, symbol);
    for (const struct membership *member = state->memberships[cell];
         member < state->memberships[cell + 1]; member++)
        tier_state_strike(state, member->region, ~bit(member->position), symbol);
}
