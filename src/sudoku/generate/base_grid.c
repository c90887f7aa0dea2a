#include "sudoku/generate/base_grid.h"

#include "base/bits.h"
#include "sudoku/generate/mix9.h"

enum { ROW, COLUMN, BOX, KINDS };

struct mixer {
    struct stream *stream;
    int n;
    uint16_t symbol[MAX_CELLS];
    uint16_t regions[MAX_CELLS][KINDS];                /* the layout's, one step nearer */
    uint16_t holder[KINDS * MAX_SYMBOLS][MAX_SYMBOLS]; /* the cell in which a region has a symbol */
};

static int below(struct mixer *mixer, int bound)
{
    return (int)stream_below(mixer->stream, (uint32_t)bound);
}

static inline void put(struct mixer *mixer, int cell, int symbol)
{
    mixer->symbol[cell] = (uint16_t)symbol;
    mixer->holder[mixer->regions[cell][ROW]][symbol] = (uint16_t)cell;
    mixer->holder[mixer->regions[cell][COLUMN]][symbol] = (uint16_t)cell;
    mixer->holder[mixer->regions[cell][BOX]][symbol] = (uint16_t)cell;
}

/*
 * `per_box` of the rows, or of the columns, run through one box. A swap gives line a a symbol that
 * it has elsewhere already, so that place is swapped next, until the chain closes. Both lines run
 * through the same boxes, so the boxes keep their symbols.
 */
static inline void trade_lines(struct mixer *mixer, int kind, int per_box)
{
    const int n = mixer->n;
    const int a = below(mixer, n);
    const int b = a - a % per_box + below(mixer, per_box);
    const int place = below(mixer, n);
    if (a == b)
        return;
    const int start = kind == ROW ? a * n + place : place * n + a;
    const int to_b = kind == ROW ? (b - a) * n : b - a;

    int cell = start;
    do {
        const int given = mixer->symbol[cell], taken = mixer->symbol[cell + to_b];
        const int next = mixer->holder[kind * n + a][taken];
        put(mixer, cell, taken);
        put(mixer, cell + to_b, given);
        cell = next;
    } while (cell != start);
}

/*
 * Each row has one x and one y, which change together, so the search is over rows. From each x to
 * the y of its column, or of its box, is a permutation, and so also leads back.
 */
static void trade_symbols(struct mixer *mixer)
{
    const int start = below(mixer, mixer->n * mixer->n);
    const int y = below(mixer, mixer->n);
    const int x = mixer->symbol[start];
    if (x == y)
        return;

    uint64_t linked[MAX_SYMBOLS], rows = 0;
    for (int row = 0; row < mixer->n; row++) {
        const uint16_t *regions = mixer->regions[mixer->holder[row][x]];
        linked[row] = bit(mixer->regions[mixer->holder[regions[COLUMN]][y]][ROW]) |
                      bit(mixer->regions[mixer->holder[regions[BOX]][y]][ROW]);
    }
    for (uint64_t waiting = bit(mixer->regions[start][ROW]); waiting; waiting &= ~rows) {
        const int row = lowest(waiting);
        const int cell_x = mixer->holder[row][x], cell_y = mixer->holder[row][y];
        put(mixer, cell_x, y);
        put(mixer, cell_y, x);
        rows |= bit(row);
        waiting |= linked[row];
    }
}

int base_rounds(const passdoku_layout *layout, enum base base)
{
    return base == BASE_MIXED ? 16 * layout->symbols : 0;
}

void base_grid_mix(uint8_t *grid, const passdoku_layout *layout, struct stream *stream, int rounds)
{
    if (!rounds || mix_nine(grid, layout, stream, rounds))
        return;
    struct mixer mixer; /* no initialiser: zeroing the tables would slow small grids */
    mixer.stream = stream;
    mixer.n = layout->symbols;
    for (int cell = 0; cell < layout->cells; cell++) {
        for (int kind = ROW; kind < KINDS; kind++)
            mixer.regions[cell][kind] = layout->regions_of[cell].items[kind];
        put(&mixer, cell, grid[cell]);
    }
    for (int round = 0; round < rounds; round++) {
        trade_lines(&mixer, ROW, layout->box.rows);
        trade_lines(&mixer, COLUMN, layout->box.columns);
        trade_symbols(&mixer);
    }
    for (int cell = 0; cell < layout->cells; cell++)
        grid[cell] = (uint8_t)mixer.symbol[cell];
}

void base_grid(uint8_t *grid, const passdoku_layout *layout, struct stream *stream, int rounds)
{
    const int n = layout->symbols, h = layout->box.rows, w = layout->box.columns;
    for (int r = 0; r < n; r++)
        for (int c = 0, symbol = w * (r % h) + r / h; c < n; c++, symbol++)
            grid[r * n + c] = (uint8_t)(symbol < n ? symbol : symbol - n);
    base_grid_mix(grid, layout, stream, rounds);
}
