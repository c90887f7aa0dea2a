/* Changes that keep a variant's grid solved (docs/format.md, 9.5). */
#ifndef SUDOKU_GENERATE_TRADE_H
#define SUDOKU_GENERATE_TRADE_H

#include "seed/stream.h"
#include "sudoku/grid/layout.h"

/* A cell's regions, but for diagonals. The last two may be its window, group or pillar. */
enum { ITS_ROW, ITS_COLUMN, ITS_TILE, MOST_REGIONS = ITS_TILE + 3 };

/* One n×n, or a cube. Only its diagonals may have repeats. */
struct trader {
    struct stream *stream;
    passdoku_box box;
    int n, cells, kinds;
    bool diagonal; /* whether they count */
    int repeats;   /* on the diagonals */
    uint8_t symbol[MAX_CELLS];
    uint16_t regions[MAX_CELLS][MOST_REGIONS]; /* a cell outside the windows has its row again */
    uint16_t holder[MAX_REGIONS][MAX_SYMBOLS]; /* the cell in which a region has a symbol */
    uint64_t balance[MAX_REGIONS];             /* zeros between trades */
};

/* It takes no notice of diagonals at first. */
void trader_start(struct trader *trader, const passdoku_layout *layout, const uint8_t *grid,
                  struct stream *stream);

/* From now on, no trade adds to the repeats on the layout's diagonals, if it has any. */
void trader_heed_diagonals(struct trader *trader, const passdoku_layout *layout);

static inline int trader_below(struct trader *trader, int bound)
{
    return (int)stream_below(trader->stream, (uint32_t)bound);
}

static inline int trader_any_cell(struct trader *trader)
{
    return trader_below(trader, trader->cells);
}

/* A round in one n×n, and in a cube. */
void trade_round(struct trader *trader);
void trade_in_cube(struct trader *trader);

/* A round in one n×n whose trades start where the diagonals have repeats. */
void trade_repeats(struct trader *trader);

#endif
