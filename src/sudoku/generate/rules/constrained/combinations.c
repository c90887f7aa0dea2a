/*
 * A combination is a set of symbols that a cage, a renban or the inside of a sandwich could hold.
 * It fits some cells if each of them has a candidate in it, and each of its symbols a place there.
 */
#include "sudoku/generate/rules/constrained/families.h"

static bool fits(uint64_t combination, const uint64_t *candidates, int count)
{
    uint64_t placed = 0;
    for (int i = 0; i < count; i++) {
        if (!(candidates[i] & combination))
            return false;
        placed |= candidates[i];
    }
    return !(combination & ~placed);
}

static void read_candidates(uint64_t *candidates, const struct constraint_state *state,
                            const struct group *group)
{
    for (int i = 0; i < group->count; i++)
        candidates[i] = candidates_of(state, group->cells[i]);
}

static struct list runs_of(uint16_t *runs, int count, int symbols)
{
    for (int first = 0; first + count <= symbols; first++)
        runs[first] = (uint16_t)(first_bits(count) << first);
    return (struct list){runs, symbols - count + 1};
}

void apply_combinations(struct constraint_state *state, const struct group *group)
{
    uint64_t candidates[MOST_SYMBOLS], in_some = 0, in_all = UINT64_MAX;
    read_candidates(candidates, state, group);
    const struct list combinations =
        group->kind == PASSDOKU_CAGE
            ? combinations_of(&state->combinations, group->count, group->sum)
            : runs_of((uint16_t[MOST_SYMBOLS]){0}, group->count, state->regions->layout->symbols);
    for (int i = 0; i < combinations.count; i++)
        if (fits(combinations.items[i], candidates, group->count)) {
            in_some |= combinations.items[i];
            in_all &= combinations.items[i];
        }
    for (int i = 0; i < group->count; i++) {
        keep_only(state, group->cells[i], in_some);
        in_all &= has_several(candidates[i]) ? UINT64_MAX : ~candidates[i];
    }
    while (in_all)
        lock_symbol(state, group->cells, group->count, take_lowest(&in_all));
}

struct sandwich {
    int n;
    bool heeds_outside;
    uint64_t ends;                         /* the symbols 1 and n */
    uint64_t candidates[2 * MOST_SYMBOLS]; /* twice over, so that the outside lies in one piece */
    uint64_t kept[2 * MOST_SYMBOLS];
};

static void keep_in(struct sandwich *sandwich, int first, int count, uint64_t symbols)
{
    for (int i = first; i < first + count; i++)
        sandwich->kept[i] |= symbols;
}

/* 1 becomes n, and n becomes 1. */
static uint64_t other_end(const struct sandwich *sandwich, uint64_t symbols)
{
    return (symbols & 1) << (sandwich->n - 1) | symbols >> (sandwich->n - 1);
}

static void try_ends(struct sandwich *sandwich, int left, int inside, struct list combinations)
{
    const uint64_t *candidates = sandwich->candidates;
    const int right = left + inside + 1, outside = sandwich->n - 2 - inside;
    const uint64_t at_left = candidates[left] & other_end(sandwich, candidates[right]);
    for (int i = 0; at_left && i < combinations.count; i++) {
        const uint64_t filling = combinations.items[i];
        const uint64_t rest = first_bits(sandwich->n) ^ sandwich->ends ^ filling;
        if (filling & sandwich->ends || !fits(filling, candidates + left + 1, inside) ||
            (sandwich->heeds_outside && !fits(rest, candidates + right + 1, outside)))
            continue;
        sandwich->kept[left] |= at_left;
        sandwich->kept[right] |= other_end(sandwich, at_left);
        keep_in(sandwich, left + 1, inside, filling);
        keep_in(sandwich, right + 1, outside, rest);
    }
}

void apply_sandwich(struct constraint_state *state, const struct group *group)
{
    const int n = group->count;
    struct sandwich sandwich = {n, state->tier == PASSDOKU_TIER_EXPERT,
                                .ends = bit(0) | bit(n - 1)};
    read_candidates(sandwich.candidates, state, group);
    read_candidates(sandwich.candidates + n, state, group);
    for (int inside = 0; inside <= n - 2; inside++) {
        const struct list combinations = combinations_of(&state->combinations, inside, group->sum);
        for (int left = 0; combinations.count && left + inside + 1 < n; left++)
            try_ends(&sandwich, left, inside, combinations);
    }
    uint64_t open = 0;
    for (int i = 0; i < n; i++)
        open |= has_several(sandwich.candidates[i]) ? sandwich.candidates[i] : 0;
    const bool only_ends = state->tier == PASSDOKU_TIER_EASY && open & sandwich.ends;
    for (int i = 0; i < n; i++)
        keep_only(state, group->cells[i],
                  sandwich.kept[i] | sandwich.kept[i + n] | (only_ends ? ~sandwich.ends : 0));
}
