/*
 * Take a set of known cells, all the clues among them, from which singles deduce just one cell: a
 * bottleneck. Forget a known cell that alone kills a wrong candidate of the bottleneck, and that is
 * a single no more. If the forgotten cell is a clue, and is no single itself, then singles are
 * stuck without it: it must stay. If it was deduced, it is the bottleneck of a smaller set.
 *
 * So one bottleneck pins a dozen clues, for less than a test of one. Finders of unsatisfiable cores
 * call the idea model rotation.
 */
#include "sudoku/generate/rules/model_rotation.h"

#include "sudoku/generate/rules/exact_cover.h"

/* These only set how long it looks, and were tuned at 49×49. */
enum { MOST_LEARNED = 10, MOST_WAITING = 3, MOST_BOTTLENECKS = 32 };

struct search {
    const struct closure *closure;
    const bool *clues;
    bool *pinned;
    uint16_t bottlenecks[MOST_BOTTLENECKS]; /* those that were tried */
    int tried;
};

/* The kinds of item by which a cell that is not known is a single. */
static inline uint64_t singles_at(const struct closure *closure, struct coordinates at)
{
    uint64_t kinds = 0;
#pragma GCC unroll 4
    for (enum kind kind = OF_CELL; kind < KINDS; kind++)
        kinds |= (uint64_t)!has_several(live_options(closure, at, kind)) << kind;
    return closure->naked ? kinds : kinds & ~bit(OF_CELL);
}

static bool is_new_bottleneck(const struct search *search, int cell)
{
    for (int i = 0; i < search->tried; i++)
        if (search->bottlenecks[i] == cell)
            return false;
    return search->tried < MOST_BOTTLENECKS;
}

static void try_bottleneck(struct search *search, uint16_t cell);

static void try_without(struct search *search, uint16_t killer, struct coordinates bottleneck)
{
    const struct closure *closure = search->closure;
    const struct coordinates at = closure->coordinates[killer];
    const bool is_clue = search->clues[killer];
    if (is_clue ? search->pinned[killer] : !is_new_bottleneck(search, killer))
        return;
    flip(closure, at);
    if (!singles_at(closure, bottleneck)) {
        if (is_clue)
            search->pinned[killer] = !singles_at(closure, at);
        else
            try_bottleneck(search, killer);
    }
    flip(closure, at);
}

static void try_bottleneck(struct search *search, uint16_t cell)
{
    const struct closure *closure = search->closure;
    const struct coordinates bottleneck = closure->coordinates[cell];
    const uint64_t kinds = singles_at(closure, bottleneck);
    search->bottlenecks[search->tried++] = cell;
    if (!kinds)
        return;

    const enum kind kind = (enum kind)lowest(kinds);
    const struct trio spared = spared_options(closure, bottleneck, kind);
    for (int i = 0; i < 3; i++) {
        uint64_t options = ~spared.of[i] & spared.of[(i + 1) % 3] & spared.of[(i + 2) % 3];
        while (options) {
            const size_t option = (size_t)take_lowest(&options);
            const uint64_t item = other_items(closure->shape, bottleneck, kind, option).of[i];
            try_without(search, closure->owner[item], bottleneck);
        }
    }
}

void closure_pin(struct closure *closure, const bool *clues, bool *pinned)
{
    struct search search = {closure, clues, .tried = 0};
    search.pinned = pinned; /* clang-tidy would take it for const in the initialiser */
    for (int learned = 0; learned <= MOST_LEARNED; learned++) {
        const ptrdiff_t waiting = closure->tail - closure->head;
        if (waiting == 0 || (learned > 0 && waiting > MOST_WAITING))
            return;
        if (waiting == 1 && !clues[*closure->head] && is_new_bottleneck(&search, *closure->head))
            try_bottleneck(&search, *closure->head);
        closure_learn_next(closure);
    }
}
