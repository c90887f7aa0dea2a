/* What pairs strike: by themselves, and together with the places of a symbol in a region. */
#include "sudoku/generate/rules/constrained/families.h"

enum { MOST_PLACES = 4 };

/* A symbol that is in every way to fill a pair is in the true one too. */
static void lock_pair(struct constraint_state *state, const struct arc *arc)
{
    const uint16_t cells[] = {arc->from, arc->to};
    for (int i = 0; i < 2; i++) {
        const int symbol = state->regions->solution[cells[i]];
        const uint64_t own = candidates_of(state, arc->from), other = candidates_of(state, arc->to);
        if (!(partners_of(arc, own & ~bit(symbol)) & other & ~bit(symbol)) &&
            own & other & bit(symbol))
            lock_symbol(state, cells, 2, symbol);
    }
}

void apply_pairs(struct constraint_state *state, int cell)
{
    const uint64_t candidates = candidates_of(state, cell);
    const bool locks = state->tier >= PASSDOKU_TIER_MEDIUM && has_several(candidates);
    for (const struct arc *arc = state->pairs.first[cell]; arc; arc = arc->next) {
        keep_only(state, arc->to, partners_of(arc, candidates));
        if (locks)
            lock_pair(state, arc);
    }
}

/* The other symbols that a cell may hold if `place` has this one. */
static uint64_t left_by(const struct constraint_state *state, int place, int symbol, int cell)
{
    uint64_t left = cell == place ? 0 : UINT64_MAX;
    for (const struct arc *arc = state->pairs.first[place]; arc; arc = arc->next)
        left &= arc->to == cell ? partners_of(arc, bit(symbol)) : UINT64_MAX;
    return left | bit(symbol);
}

static void narrow_beside(struct constraint_state *state, struct list places, int symbol, int cell)
{
    uint64_t left = 0;
    for (int i = 0; i < places.count && candidates_of(state, cell) & ~left; i++)
        left |= left_by(state, places.items[i], symbol, cell);
    keep_only(state, cell, left);
}

static void narrow_round(struct constraint_state *state, struct list places, int symbol)
{
    struct cell_set peers = state->pairs.peers[places.items[0]];
    for (int i = 1; i < places.count; i++)
        set_intersect(&peers, &state->pairs.peers[places.items[i]]);
    strike_from(state, &peers, symbol);

    narrow_beside(state, places, symbol, places.items[0]);
    for (const struct arc *arc = state->pairs.first[places.items[0]]; arc; arc = arc->next)
        if (candidates_of(state, arc->to) & ~partners_of(arc, bit(symbol)) & ~bit(symbol))
            narrow_beside(state, places, symbol, arc->to);
}

void apply_clashes(struct constraint_state *state)
{
    const struct tier_state *regions = state->regions;
    const int most = state->tier == PASSDOKU_TIER_EXPERT ? MOST_PLACES : 2;
    if (regions->layout->plain && !state->extent.arcs) /* locked candidates have done it all */
        return;
    for (int region = 0; region < regions->layout->regions; region++)
        for (int symbol = 0; symbol < regions->layout->symbols; symbol++) {
            uint64_t positions = places_in(regions, region)[symbol];
            if (!has_several(positions) || has_more_than(positions, most))
                continue;
            struct list places = {(uint16_t[MOST_PLACES]){0}, 0};
            while (positions)
                places.items[places.count++] =
                    (uint16_t)cell_at(regions, region, take_lowest(&positions));
            narrow_round(state, places, symbol);
        }
}

/* A pair cannot take both candidates of a cell that sees both of its cells. */
static void block_pair(struct constraint_state *state, const struct arc *arc, uint64_t both)
{
    for (uint64_t left = candidates_of(state, arc->from) & both; left;) {
        const uint64_t symbol = bit(take_lowest(&left));
        if (!(partners_of(arc, symbol) & candidates_of(state, arc->to) & ~both))
            keep_only(state, arc->from, ~symbol);
    }
}

void apply_blocks(struct constraint_state *state)
{
    const struct pair_graph *pairs = &state->pairs;
    for (int cell = 0; cell < pairs->layout->cells; cell++) {
        const uint64_t both = candidates_of(state, cell);
        if (!has_two(both))
            continue;
        struct cell_set seen = pairs->seen[cell];
        for (int from; (from = take_member(seen.words)) != NO_CELL;)
            for (const struct arc *arc = pairs->first[from]; arc; arc = arc->next)
                if (set_has(&pairs->seen[cell], arc->to))
                    block_pair(state, arc, both);
    }
}
