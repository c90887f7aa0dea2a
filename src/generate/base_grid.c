#include "generate/base_grid.h"

#include <string.h>

#include "base/bits.h"

struct mixer {
    const struct layout *layout;
    struct stream *stream;
    uint8_t *grid;
    uint16_t in_row[MAX_CELLS]; /* [row * n + symbol]: the cell that holds it */
};

static int below(struct mixer *mixer, int bound)
{
    return (int)stream_below(mixer->stream, (uint32_t)bound);
}

static void put(struct mixer *mixer, int cell, int symbol)
{
    const int row = mixer->layout->regions_of[cell].items[0];
    mixer->grid[cell] = (uint8_t)symbol;
    mixer->in_row[row * mixer->layout->symbols + symbol] = (uint16_t)cell;
}

static void swap(struct mixer *mixer, int one, int other)
{
    const int symbol = mixer->grid[one];
    put(mixer, one, mixer->grid[other]);
    put(mixer, other, symbol);
}

/*
 * `lines` are the rows or the columns, and `per_box` of them run through one box. A swap gives
 * line a a symbol that it has elsewhere already, so that place is swapped next, until the chain
 * closes. Both lines run through the same boxes, so the boxes keep their symbols.
 */
static void trade_lines(struct mixer *mixer, const struct list *lines, int per_box)
{
    const int n = mixer->layout->symbols;
    const int a = below(mixer, n);
    const int b = a - a % per_box + below(mixer, per_box);
    const int start = below(mixer, n);
    if (a == b)
        return;
    const uint16_t *line_a = lines[a].items, *line_b = lines[b].items;

    uint8_t place_in_a[MAX_SYMBOLS];
    for (int place = 0; place < n; place++)
        place_in_a[mixer->grid[line_a[place]]] = (uint8_t)place;
    int place = start;
    do {
        swap(mixer, line_a[place], line_b[place]);
        place = place_in_a[mixer->grid[line_a[place]]];
    } while (place != start);
}

/* Each row has one x and one y, which change together. So the search is over rows, not cells. */
static void trade_symbols(struct mixer *mixer)
{
    const struct layout *layout = mixer->layout;
    const int n = layout->symbols;
    const int start = below(mixer, n * n);
    const int y = below(mixer, n);
    const int x = mixer->grid[start];
    if (x == y)
        return;

    uint64_t rows_through[MAX_REGIONS]; /* the rows whose x or y lies in the region */
    memset(rows_through + n, 0, 2 * (size_t)n * sizeof *rows_through);
    for (int row = 0; row < n; row++) {
        const uint16_t *of_x = layout->regions_of[mixer->in_row[row * n + x]].items;
        const uint16_t *of_y = layout->regions_of[mixer->in_row[row * n + y]].items;
        for (int i = 1; i < 3; i++) {
            rows_through[of_x[i]] |= bit(row);
            rows_through[of_y[i]] |= bit(row);
        }
    }
    for (uint64_t waiting = bit(start / n), done = 0; waiting; waiting &= ~done) {
        const int row = take_lowest(&waiting);
        const int cell_x = mixer->in_row[row * n + x], cell_y = mixer->in_row[row * n + y];
        for (int i = 1; i < 3; i++)
            waiting |= rows_through[layout->regions_of[cell_x].items[i]] |
                       rows_through[layout->regions_of[cell_y].items[i]];
        swap(mixer, cell_x, cell_y);
        done |= bit(row);
    }
}

int base_rounds(const struct layout *layout, enum base base)
{
    return base == BASE_MIXED ? 16 * layout->symbols : 0;
}

void base_grid_mix(uint8_t *grid, const struct layout *layout, struct stream *stream, int rounds)
{
    struct mixer mixer; /* no initialiser: zeroing the table would slow small grids */
    mixer.layout = layout;
    mixer.stream = stream;
    mixer.grid = grid;
    for (int cell = 0; cell < layout->cells; cell++)
        put(&mixer, cell, grid[cell]);

    for (int round = 0; round < rounds; round++) {
        trade_lines(&mixer, layout->cells_in, layout->box.rows);
        trade_lines(&mixer, layout->cells_in + layout->symbols, layout->box.columns);
        trade_symbols(&mixer);
    }
}

void base_grid(uint8_t *grid, const struct layout *layout, struct stream *stream, int rounds)
{
    const int n = layout->symbols, h = layout->box.rows, w = layout->box.columns;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            grid[r * n + c] = (uint8_t)((w * (r % h) + r / h + c) % n);
    base_grid_mix(grid, layout, stream, rounds);
}
