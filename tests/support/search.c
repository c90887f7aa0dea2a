/* Exact cover: branch on the cell, or the symbol in a region, that has the fewest ways left. */
#include "support/search.h"

#include <stdbool.h>
#include <string.h>

enum { NEEDS = 4 * 64 * 64 };

struct search {
    int h, w, n;
    bool met[NEEDS];
    int ways[NEEDS];
};

/* A move puts a symbol in a cell, and meets four needs. */
struct move {
    int needs[4];
};

static struct move move_of(const struct search *search, int cell, int symbol)
{
    const int n = search->n, r = cell / n, c = cell % n;
    const int box = r / search->h * search->h + c / search->w;
    return (struct move){
        {cell, (n + r) * n + symbol, (2 * n + c) * n + symbol, (3 * n + box) * n + symbol}};
}

static bool is_legal(const struct search *search, struct move move)
{
    return !search->met[move.needs[0]] && !search->met[move.needs[1]] &&
           !search->met[move.needs[2]] && !search->met[move.needs[3]];
}

static void mark(struct search *search, struct move move, bool met)
{
    for (int i = 0; i < 4; i++)
        search->met[move.needs[i]] = met;
}

/* Returns -1 if all needs are met. */
static int tightest_need(struct search *search)
{
    const int n = search->n;
    memset(search->ways, 0, sizeof(int) * (size_t)(4 * n * n));
    for (int cell = 0; cell < n * n; cell++)
        for (int symbol = 0; symbol < n && !search->met[cell]; symbol++) {
            const struct move move = move_of(search, cell, symbol);
            for (int i = 0; i < 4 && is_legal(search, move); i++)
                search->ways[move.needs[i]]++;
        }
    int best = -1;
    for (int need = 0; need < 4 * n * n; need++)
        if (!search->met[need] && (best < 0 || search->ways[need] < search->ways[best]))
            best = need;
    return best;
}

static int count(struct search *search, int limit)
{
    const int n = search->n, need = tightest_need(search);
    if (need < 0)
        return 1;
    int found = 0;
    for (int cell = 0; cell < n * n; cell++)
        for (int symbol = 0; symbol < n && found < limit && !search->met[cell]; symbol++) {
            const struct move move = move_of(search, cell, symbol);
            if (move.needs[need / (n * n)] != need || !is_legal(search, move))
                continue;
            mark(search, move, true);
            found += count(search, limit - found);
            mark(search, move, false);
        }
    return found;
}

int count_solutions(const int *clues, int h, int w, int limit)
{
    struct search search = {.h = h, .w = w, .n = h * w};
    for (int cell = 0; cell < search.n * search.n; cell++) {
        if (!clues[cell])
            continue;
        const struct move move = move_of(&search, cell, clues[cell] - 1);
        if (!is_legal(&search, move))
            return 0;
        mark(&search, move, true);
    }
    return count(&search, limit);
}
