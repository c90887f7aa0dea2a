/*
 * The inside of a closure, which sees a sudoku as an exact cover problem.
 *
 * It has 4·n² items: each cell needs a symbol, and each row, column and box needs each symbol. One
 * cell of the solution, its owner, covers each item. The item's other options are wrong candidates,
 * and a single is just an item whose wrong candidates are all gone.
 *
 * A wrong candidate, symbol s in cell (r, c), counts in four items, and lives until the owner of
 * any one of them is known:
 *
 *     cell (r, c)      s in row r      s in column c      s in the box
 *
 * The live ones are not stored: each item's are the AND of three bit sets, so no time goes on
 * candidates that are dead already.
 */
#ifndef SUDOKU_GENERATE_RULES_EXACT_COVER_H
#define SUDOKU_GENERATE_RULES_EXACT_COVER_H

#include <stddef.h>

#include "base/bits.h"

/* An item's options are numbered by symbol, by column, by row, or row by row within the box. */
enum kind { OF_CELL, OF_ROW, OF_COLUMN, OF_BOX, KINDS };

/* A cell and its symbol. All count from 0, and `down` and `across` within the box. */
struct coordinates {
    uint8_t symbol, row, column, box, band, stack, down, across;
};

/* A row, column or box. */
struct region {
    uint64_t lacks; /* the symbols whose place in it is not known */
    uint64_t open;  /* the positions in it that are not known */
};

/* Where one symbol may still go, as far as one band (or stack) of boxes can tell. */
struct strip {
    uint64_t by_boxes; /* positions along one of its lines: those in boxes that lack the symbol */
    uint64_t by_lines; /* positions in one of its boxes: those on lines that lack the symbol */
};

/* One level of the stack. It points into one block, so that a push is one memcpy. */
struct state {
    struct region *rows, *columns, *boxes;
    uint64_t *rows_lack, *columns_lack; /* by symbol */
    struct strip *bands, *stacks;       /* by strip, then symbol */
    uint8_t *wrong;                     /* by item: how many wrong candidates live */
    bool *reached;                      /* by cell: it is known, or in the queue */
};

/* Sizes, with what spares a division. */
struct shape {
    size_t n, h, w;
    size_t over_h, over_w;        /* i / h is i * over_h >> 16 */
    uint64_t box_row, box_column; /* the positions in a box of its first row, and column */
    uint64_t box_height;          /* the first h positions */
};

struct closure {
    struct shape shape;
    struct state state;
    bool naked;
    struct coordinates *coordinates; /* by cell */
    uint16_t *owner;                 /* by item */
    uint16_t *queue, *head, *tail;   /* the cells that are reached, and not yet known */
    size_t size, block_size;
    uint64_t storage[];
};

/* Those of the regions are numbered symbol by symbol; then come those of the cells. */
static inline size_t row_item(size_t n, size_t row, size_t symbol)
{
    return 3 * n * symbol + row;
}

static inline size_t column_item(size_t n, size_t column, size_t symbol)
{
    return 3 * n * symbol + n + column;
}

static inline size_t box_item(size_t n, size_t box, size_t symbol)
{
    return 3 * n * symbol + 2 * n + box;
}

static inline size_t cell_item(size_t n, size_t row, size_t column)
{
    return 3 * n * n + row * n + column;
}

/* Something about each of the three other items that an option counts in. */
struct trio {
    uint64_t of[3];
};

static inline struct trio other_items(struct shape shape, struct coordinates at, enum kind kind,
                                      size_t option)
{
    const size_t n = shape.n, s = at.symbol;
    switch (kind) {
    case OF_CELL:
        return (struct trio){{row_item(n, at.row, option), column_item(n, at.column, option),
                              box_item(n, at.box, option)}};
    case OF_ROW:
        return (struct trio){{cell_item(n, at.row, option), column_item(n, option, s),
                              box_item(n, at.box - at.stack + (option * shape.over_w >> 16), s)}};
    case OF_COLUMN:
        return (struct trio){{cell_item(n, option, at.column), row_item(n, option, s),
                              box_item(n, (option * shape.over_h >> 16) * shape.h + at.stack, s)}};
    default: {
        const size_t down = option * shape.over_w >> 16, row = at.row - at.down + down;
        const size_t column = at.column - at.across + option - down * shape.w;
        return (struct trio){
            {cell_item(n, row, column), row_item(n, row, s), column_item(n, column, s)}};
    }
    }
}

/* The options for which the owner of that other item is not known. */
static inline struct trio spared_options(const struct closure *closure, struct coordinates at,
                                         enum kind kind)
{
    const struct state *state = &closure->state;
    const struct region row = state->rows[at.row], column = state->columns[at.column];
    const struct strip band = state->bands[at.band * closure->shape.n + at.symbol];
    const struct strip stack = state->stacks[at.stack * closure->shape.n + at.symbol];
    switch (kind) {
    case OF_CELL:
        return (struct trio){{row.lacks, column.lacks, state->boxes[at.box].lacks}};
    case OF_ROW:
        return (struct trio){{row.open, state->columns_lack[at.symbol], band.by_boxes}};
    case OF_COLUMN:
        return (struct trio){{column.open, state->rows_lack[at.symbol], stack.by_boxes}};
    default:
        return (struct trio){{state->boxes[at.box].open, band.by_lines, stack.by_lines}};
    }
}

/* For an item of a cell that is not known. Its right option is among them. */
static inline uint64_t live_options(const struct closure *closure, struct coordinates at,
                                    enum kind kind)
{
    const struct trio spared = spared_options(closure, at, kind);
    return spared.of[0] & spared.of[1] & spared.of[2];
}

/* Makes a cell known in the bit sets, or unknown again. The counts stay. */
static inline void flip(const struct closure *closure, struct coordinates at)
{
    const struct state state = closure->state;
    const struct shape shape = closure->shape;
    struct strip *band = &state.bands[at.band * shape.n + at.symbol];
    struct strip *stack = &state.stacks[at.stack * shape.n + at.symbol];

    state.rows[at.row].lacks ^= bit(at.symbol);
    state.rows[at.row].open ^= bit(at.column);
    state.columns[at.column].lacks ^= bit(at.symbol);
    state.columns[at.column].open ^= bit(at.row);
    state.boxes[at.box].lacks ^= bit(at.symbol);
    state.boxes[at.box].open ^= UINT64_C(1) << (at.down * shape.w + at.across);
    state.rows_lack[at.symbol] ^= bit(at.row);
    state.columns_lack[at.symbol] ^= bit(at.column);
    band->by_boxes ^= shape.box_row << (at.column - at.across);
    band->by_lines ^= shape.box_row << at.down * shape.w;
    stack->by_boxes ^= shape.box_height << (at.row - at.down);
    stack->by_lines ^= shape.box_column << at.across;
}

#endif
