/*
 * A narrows is a set of known cells, all the clues among them, from which singles deduce just one
 * cell, the gate. Forget a known cell that alone kills a wrong candidate of the gate, and the gate
 * shuts. If the forgotten cell is a clue, and is no single itself, then singles are stuck without
 * it: it must stay. If it was deduced, it is the gate of a smaller narrows.
 *
 * So one narrows pins a dozen clues, for less than a test of one. Finders of unsatisfiable cores
 * call the idea model rotation.
 */
#include "sudoku/generate/rules/exact_cover.h"

/* These only set how long it looks, and were tuned at 49×49. */
enum { MOST_STEPS = 10, MOST_WAITING = 3, MOST_GATES = 32 };

struct search {
    const struct closure *closure;
    const bool *clues;
    bool *pinned;
    uint16_t gates[MOST_GATES]; /* those that were tried */
    int tried;
};

/* The kinds of demand by which a cell that is not known is a single. */
static inline uint64_t singles_at(const struct closure *closure, struct site at)
{
    uint64_t kinds = 0;
#pragma GCC unroll 4
    for (enum kind kind = OF_CELL; kind < KINDS; kind++)
        kinds |= (uint64_t)!has_several(live_ways(closure, at, kind)) << kind;
    return closure->naked ? kinds : kinds & ~bit(OF_CELL);
}

static bool is_new_gate(const struct search *search, int cell)
{
    for (int i = 0; i < search->tried; i++)
        if (search->gates[i] == cell)
            return false;
    return search->tried < MOST_GATES;
}

static void try_gate(struct search *search, uint16_t cell);

static void try_without(struct search *search, uint16_t killer, struct site gate)
{
    const struct closure *closure = search->closure;
    const struct site at = closure->sites[killer];
    const bool is_clue = search->clues[killer];
    if (is_clue ? search->pinned[killer] : !is_new_gate(search, killer))
        return;
    flip(closure, at);
    if (!singles_at(closure, gate)) {
        if (is_clue)
            search->pinned[killer] = !singles_at(closure, at);
        else
            try_gate(search, killer);
    }
    flip(closure, at);
}

static void try_gate(struct search *search, uint16_t cell)
{
    const struct closure *closure = search->closure;
    const struct site gate = closure->sites[cell];
    const uint64_t kinds = singles_at(closure, gate);
    search->gates[search->tried++] = cell;
    if (!kinds)
        return;

    const enum kind kind = (enum kind)lowest(kinds);
    const struct trio spared = spared_ways(closure, gate, kind);
    for (int i = 0; i < 3; i++) {
        uint64_t ways = ~spared.of[i] & spared.of[(i + 1) % 3] & spared.of[(i + 2) % 3];
        while (ways) {
            const size_t way = (size_t)take_lowest(&ways);
            const uint64_t demand = other_demands(closure->shape, gate, kind, way).of[i];
            try_without(search, closure->owner[demand], gate);
        }
    }
}

void closure_pin(struct closure *closure, const bool *clues, bool *pinned)
{
    struct search search = {closure, clues, .tried = 0};
    search.pinned = pinned; /* clang-tidy would take it for const in the initialiser */
    for (int step = 0; step <= MOST_STEPS; step++) {
        const ptrdiff_t waiting = closure->tail - closure->head;
        if (waiting == 0 || (step > 0 && waiting > MOST_WAITING))
            return;
        if (waiting == 1 && !clues[*closure->head] && is_new_gate(&search, *closure->head))
            try_gate(&search, *closure->head);
        closure_step(closure);
    }
}
