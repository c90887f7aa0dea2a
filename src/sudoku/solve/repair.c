/*
 * Local search with weights. Each box always holds every symbol once, and the only move swaps two
 * cells of a box. A solution meets a need for each symbol in each region: a row or a column needs
 * it anywhere, and a box needs it in a cell that has it as a candidate. So a symbol may stray from
 * the candidates for a while, without which swaps could not reach every grid.
 *
 * A step picks an unmet need at random, and finds the swap that meets it and loses the least
 * weight of other needs. It makes that swap unless it loses more than it gains. If nothing is
 * gained, the need grows heavier, so that a stubborn one has its way in the end. Weights fade, or
 * those of old troubles would mislead the search.
 */
#include "sudoku/solve/repair.h"

#include <limits.h>
#include <stdlib.h>

/* The first two were tuned on puzzles of 25 to 49 symbols with 40 to 45 % of clues. */
enum {
    BASE_WEIGHT = 12,
    RAISES_PER_FADE = 8, /* times n */
    MAX_EFFORT = 3,      /* times n^4 */
    STEP_EFFORT = 4,     /* a step's own cost, where each swap that it weighs costs 1 */
    STEPS_PER_POLL = 2048,
};

enum { ROW, COLUMN, BOX, KINDS }; /* the order of a cell's regions */

/* Need number region * n + symbol. */
struct need {
    uint64_t places;  /* where in the region the symbol is a candidate */
    int16_t weight;   /* fading keeps it within 4 * RAISES_PER_FADE * n of the base */
    uint16_t holders; /* how many cells meet it */
    uint16_t slot;    /* in the list of unmet needs, if it has no holders */
    uint16_t home;    /* in a box: the cell that has the symbol, as a candidate or not */
};

struct cell {
    uint64_t candidates;
    uint16_t needs[KINDS]; /* of its regions for symbol 0; the other symbols follow */
    uint8_t symbol;        /* from 0 */
};

struct search {
    const passdoku_layout *layout;
    struct cell cells[MAX_CELLS];
    struct need needs[MAX_REGIONS * MAX_SYMBOLS];
    uint16_t unmet[MAX_REGIONS * MAX_SYMBOLS];
    int unmet_count;
    int raises; /* since the weights last faded */
    int effort;
    uint64_t random;
};

/* Xorshift. */
static int below(struct search *search, int bound)
{
    search->random ^= search->random << 13;
    search->random ^= search->random >> 7;
    search->random ^= search->random << 17;
    return (int)((search->random >> 32) * (uint64_t)bound >> 32);
}

static void list_unmet(struct search *search, int need)
{
    search->needs[need].slot = (uint16_t)search->unmet_count;
    search->unmet[search->unmet_count++] = (uint16_t)need;
}

static void unlist_unmet(struct search *search, int need)
{
    const uint16_t slot = search->needs[need].slot, last = search->unmet[--search->unmet_count];
    search->unmet[slot] = last;
    search->needs[last].slot = slot;
}

static bool allows(const struct cell *cell, int symbol)
{
    return cell->candidates >> symbol & 1;
}

/* How many of its regions a cell serves. The box comes last, and only a candidate serves it. */
static int served(const struct cell *cell)
{
    return BOX + allows(cell, cell->symbol);
}

static void put(struct search *search, struct cell *cell, int symbol)
{
    cell->symbol = (uint8_t)symbol;
    search->needs[cell->needs[BOX] + symbol].home = (uint16_t)(cell - search->cells);
    for (int kind = 0; kind < served(cell); kind++)
        if (search->needs[cell->needs[kind] + symbol].holders++ == 0)
            unlist_unmet(search, cell->needs[kind] + symbol);
}

static int take(struct search *search, const struct cell *cell)
{
    const int symbol = cell->symbol;
    for (int kind = 0; kind < served(cell); kind++)
        if (--search->needs[cell->needs[kind] + symbol].holders == 0)
            list_unmet(search, cell->needs[kind] + symbol);
    return symbol;
}

/* The cell of the same box that has the symbol. */
static struct cell *partner(struct search *search, const struct cell *cell, int symbol)
{
    return &search->cells[search->needs[cell->needs[BOX] + symbol].home];
}

static void swap(struct search *search, struct cell *one, struct cell *other)
{
    const int first = take(search, one), second = take(search, other);
    put(search, one, second);
    put(search, other, first);
}

/* The weight of the needs that moving a symbol within its box breaks, less those that it meets. */
static inline int loss(const struct search *search, const struct cell *from, const struct cell *to)
{
    const struct need *needs = search->needs + from->symbol;
    const int strays = allows(from, from->symbol) - allows(to, from->symbol);
    int sum = strays * needs[to->needs[BOX]].weight;
    for (int kind = ROW; kind <= COLUMN; kind++) {
        const struct need *left = &needs[from->needs[kind]], *entered = &needs[to->needs[kind]];
        sum += (left != entered) *
               ((left->holders == 1) * left->weight - (entered->holders == 0) * entered->weight);
    }
    return sum;
}

static void raise_weight(struct search *search, int need)
{
    const int n = search->layout->symbols;
    search->needs[need].weight++;
    if (++search->raises < RAISES_PER_FADE * n)
        return;
    search->raises = 0;
    for (int i = 0; i < search->layout->regions * n; i++)
        search->needs[i].weight = (int16_t)((3 * search->needs[i].weight + BASE_WEIGHT) / 4);
}

static void step(struct search *search)
{
    const int n = search->layout->symbols;
    const int need = search->unmet[below(search, search->unmet_count)], symbol = need % n;
    const uint16_t *region = search->layout->cells_in[need / n].items;

    int least = INT_MAX, ties = 0;
    struct cell *chosen = NULL;
    for (uint64_t places = search->needs[need].places; places; search->effort++) {
        struct cell *cell = &search->cells[region[take_lowest(&places)]];
        const struct cell *other = partner(search, cell, symbol);
        const int lost = loss(search, cell, other) + loss(search, other, cell);
        if (lost < least) {
            least = lost;
            ties = 0;
        }
        if (lost == least && below(search, ++ties) == 0)
            chosen = cell;
    }
    search->effort += STEP_EFFORT;
    if (least >= 0)
        raise_weight(search, need);
    if (chosen && least <= 0)
        swap(search, chosen, partner(search, chosen, symbol));
}

/* Starts with every cell empty, and so every need unmet. */
static void set_up(struct search *search, const uint64_t *candidates)
{
    const passdoku_layout *layout = search->layout;
    const int n = layout->symbols;
    for (int need = 0; need < layout->regions * n; need++) {
        search->needs[need].weight = BASE_WEIGHT;
        list_unmet(search, need);
    }
    for (int region = 0; region < layout->regions; region++)
        for (int place = 0; place < n; place++) {
            const int cell = layout->cells_in[region].items[place];
            search->cells[cell].candidates = candidates[cell];
            search->cells[cell].needs[region / n] = (uint16_t)(region * n);
            for (uint64_t symbols = candidates[cell]; symbols;)
                search->needs[region * n + take_lowest(&symbols)].places |= bit(place);
        }
}

/* A rough start will do: the search soon moves the symbols that stray. */
static void fill_box(struct search *search, struct list box)
{
    uint64_t left = first_bits(box.count);
    for (int place = 0; place < box.count; place++) {
        struct cell *cell = &search->cells[box.items[place]];
        const uint64_t fitting = left & cell->candidates;
        const int symbol = lowest(fitting ? fitting : left);
        put(search, cell, symbol);
        left &= ~bit(symbol);
    }
}

static bool run(struct search *search, struct query *query)
{
    const int cells = search->layout->cells;
    for (int steps = 0; search->unmet_count; steps++) {
        if (search->effort > MAX_EFFORT * cells * cells)
            return false;
        if (steps % STEPS_PER_POLL == 0 && !query_poll(query))
            return false;
        step(search);
    }
    return true;
}

bool repair(uint8_t *grid, struct query *query, const uint64_t *candidates)
{
    const passdoku_layout *layout = query->puzzle.layout;
    struct search *search = calloc(1, sizeof *search);
    if (!search) {
        query->status = PASSDOKU_NO_MEMORY;
        return false;
    }
    search->layout = layout;
    search->random = 0x9e3779b97f4a7c15;
    set_up(search, candidates);
    for (int region = BOX * layout->symbols; region < layout->regions; region++)
        fill_box(search, layout->cells_in[region]);

    const bool solved = run(search, query);
    for (int cell = 0; solved && cell < layout->cells; cell++)
        grid[cell] = (uint8_t)(search->cells[cell].symbol + 1);
    free(search);
    return solved;
}
