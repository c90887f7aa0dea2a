/*
 * These are the trades of sudoku/generate/base_grid.c, which keep rows and columns right by their
 * nature. Here each is first listed, and made only if the other regions can bear it too.
 */
#include "sudoku/generate/trade.h"

#include <assert.h>
#include <string.h>

#include "base/bits.h"
#include "sudoku/grid/variant.h"

/* Each of these cells is to have its symbol XORed with its `change`. */
struct trade {
    int count;
    uint16_t cells[2 * MAX_GRIDS * MAX_GRIDS];
    uint8_t change[2 * MAX_GRIDS * MAX_GRIDS];
};

static int on_diagonal(int n, bool rising, int row)
{
    return row * n + (rising ? n - 1 - row : row);
}

static int count_repeats(const struct trader *trader)
{
    const int n = trader->n;
    uint64_t falling = 0, rising = 0;
    if (!trader->diagonal)
        return 0;
    for (int i = 0; i < n; i++) {
        falling |= bit(trader->symbol[on_diagonal(n, false, i)]);
        rising |= bit(trader->symbol[on_diagonal(n, true, i)]);
    }
    return 2 * n - count_bits(falling) - count_bits(rising);
}

static void note_holder(struct trader *trader, int cell)
{
    for (int kind = 0; kind < trader->kinds; kind++)
        trader->holder[trader->regions[cell][kind]][trader->symbol[cell]] = (uint16_t)cell;
}

void trader_start(struct trader *trader, const passdoku_layout *layout, const uint8_t *grid,
                  struct stream *stream)
{
    trader->stream = stream;
    trader->box = layout->box;
    trader->n = layout->symbols;
    trader->cells = layout->cells;
    trader->diagonal = false;
    trader->repeats = 0;
    trader->kinds =
        ITS_TILE + 1 +
        count_bits(layout->variant & (VARIANT_CUBE | VARIANT_DISJOINT | VARIANT_WINDOKU));
    memset(trader->balance, 0, (size_t)layout->regions * sizeof *trader->balance);
    for (int cell = 0; cell < layout->cells; cell++) {
        const struct list regions = layout->regions_of[cell];
        int kind = 0;
        for (int i = 0; i < regions.count; i++)
            if (layout->kind[regions.items[i]] != REGION_DIAGONAL)
                trader->regions[cell][kind++] = regions.items[i];
        while (kind < trader->kinds)
            trader->regions[cell][kind++] = regions.items[ITS_ROW];
        trader->symbol[cell] = grid[cell];
        note_holder(trader, cell);
    }
}

void trader_heed_diagonals(struct trader *trader, const passdoku_layout *layout)
{
    trader->diagonal = layout->variant & VARIANT_DIAGONAL;
    trader->repeats = count_repeats(trader);
}

static void add_swap(struct trade *trade, const struct trader *trader, int a, int b)
{
    const uint8_t change = trader->symbol[a] ^ trader->symbol[b];
    trade->cells[trade->count] = (uint16_t)a, trade->change[trade->count++] = change;
    trade->cells[trade->count] = (uint16_t)b, trade->change[trade->count++] = change;
}

/* A region that has each symbol an odd number of times has each once. */
static bool keeps_regions(struct trader *trader, const struct trade *trade)
{
    for (int i = 0; i < trade->count; i++) {
        const int symbol = trader->symbol[trade->cells[i]];
        const uint16_t *regions = trader->regions[trade->cells[i]];
        for (int kind = ITS_TILE; kind < trader->kinds; kind++)
            if (regions[kind] != regions[ITS_ROW])
                trader->balance[regions[kind]] ^= bit(symbol) ^ bit(symbol ^ trade->change[i]);
    }
    uint64_t upset = 0;
    for (int i = 0; i < trade->count; i++)
        for (int kind = ITS_TILE; kind < trader->kinds; kind++) {
            uint64_t *balance = &trader->balance[trader->regions[trade->cells[i]][kind]];
            upset |= *balance;
            *balance = 0;
        }
    return !upset;
}

static void toggle(struct trader *trader, const struct trade *trade)
{
    for (int i = 0; i < trade->count; i++)
        trader->symbol[trade->cells[i]] ^= trade->change[i];
}

static void make_unless_worse(struct trader *trader, const struct trade *trade)
{
    toggle(trader, trade);
    const int repeats = count_repeats(trader);
    if (repeats > trader->repeats) {
        toggle(trader, trade);
        return;
    }
    trader->repeats = repeats;
    for (int i = 0; i < trade->count; i++)
        note_holder(trader, trade->cells[i]);
}

/* How far it is to another row, column or layer of the same `per_box`, in cells; perhaps 0. */
static int draw_distance(struct trader *trader, int cell, int stride, int per_box)
{
    return (trader_below(trader, per_box) - cell / stride % trader->n % per_box) * stride;
}

static void trade_lines(struct trader *trader, int start, int kind)
{
    const int to_b = kind == ITS_ROW ? draw_distance(trader, start, trader->n, trader->box.rows)
                                     : draw_distance(trader, start, 1, trader->box.columns);
    if (!to_b)
        return;

    struct trade trade;
    trade.count = 0;
    int cell = start;
    do {
        add_swap(&trade, trader, cell, cell + to_b);
        cell = trader->holder[trader->regions[start][kind]][trader->symbol[cell + to_b]];
    } while (cell != start);
    if (keeps_regions(trader, &trade))
        make_unless_worse(trader, &trade);
}

/* A row's x and y change together, so the search is over rows. */
static void trade_symbols(struct trader *trader, int start)
{
    const int y = trader_below(trader, trader->n), x = trader->symbol[start];
    if (x == y)
        return;

    bool listed[MAX_REGIONS] = {0};
    struct trade trade;
    trade.count = 0;
    const int first = trader->regions[start][ITS_ROW];
    listed[first] = true;
    add_swap(&trade, trader, start, trader->holder[first][y]);
    for (int i = 0; i < trade.count; i++)
        for (int kind = ITS_COLUMN; kind < trader->kinds; kind++) {
            const int linked = trader->holder[trader->regions[trade.cells[i]][kind]][i % 2 ? x : y];
            const int row = trader->regions[linked][ITS_ROW];
            if (!listed[row])
                add_swap(&trade, trader, trader->holder[row][x], trader->holder[row][y]);
            listed[row] = true;
        }
    make_unless_worse(trader, &trade);
}

/*
 * The planes of a cube lie `stride` cells apart. A region either runs through both planes, and is
 * content, or lies within one. Then it gets a symbol that it has, so that place is swapped too.
 */
static void trade_planes(struct trader *trader, int stride, int per_box)
{
    const int start = trader_any_cell(trader), to_b = draw_distance(trader, start, stride, per_box);
    if (!to_b)
        return;

    bool listed[MAX_CELLS];
    memset(listed, false, (size_t)trader->cells);
    struct trade trade;
    trade.count = 0;
    listed[start] = true;
    add_swap(&trade, trader, start, start + to_b);
    for (int i = 0; i < trade.count; i += 2)
        for (int kind = ITS_ROW; kind < trader->kinds; kind++) {
            const int region = trader->regions[trade.cells[i]][kind], partner = trade.cells[i + 1];
            const int linked = trader->holder[region][trader->symbol[partner]];
            if (linked != partner && !listed[linked])
                add_swap(&trade, trader, linked, linked + to_b);
            listed[linked] = true;
        }
    make_unless_worse(trader, &trade);
}

void trade_in_cube(struct trader *trader)
{
    trade_planes(trader, trader->n * trader->n, trader->n);
    trade_planes(trader, trader->n, trader->box.rows);
    trade_planes(trader, 1, trader->box.columns);
    trade_symbols(trader, trader_any_cell(trader));
}

void trade_round(struct trader *trader)
{
    trade_lines(trader, trader_any_cell(trader), ITS_ROW);
    trade_lines(trader, trader_any_cell(trader), ITS_COLUMN);
    trade_symbols(trader, trader_any_cell(trader));
}

/* One of the cells whose symbol comes again on its diagonal. */
static int draw_repeat(struct trader *trader)
{
    const int n = trader->n;
    uint16_t cells[2 * MAX_SYMBOLS] = {0};
    int count = 0;
    for (int rising = 0; rising < 2; rising++) {
        uint64_t once = 0, twice = 0;
        for (int i = 0; i < n; i++) {
            twice |= once & bit(trader->symbol[on_diagonal(n, rising, i)]);
            once |= bit(trader->symbol[on_diagonal(n, rising, i)]);
        }
        for (int i = 0; i < n; i++)
            if (twice & bit(trader->symbol[on_diagonal(n, rising, i)]))
                cells[count++] = (uint16_t)on_diagonal(n, rising, i);
    }
    assert(count > 0);
    return cells[trader_below(trader, count)];
}

void trade_repeats(struct trader *trader)
{
    for (int kind = ITS_ROW; kind <= ITS_COLUMN && trader->repeats; kind++)
        trade_lines(trader, draw_repeat(trader), kind);
    if (trader->repeats)
        trade_symbols(trader, draw_repeat(trader));
}
