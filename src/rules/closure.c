/*
 * A sudoku makes 4·n² demands: each cell needs a symbol, and each row, column and box needs each
 * symbol. One cell of the solution, its owner, meets each demand. Its other ways are wrong
 * candidates, and a single is just a demand whose wrong candidates are all gone.
 *
 * A wrong candidate, symbol s in cell (r, c), counts in four demands, and lives until the owner of
 * any one of them is known:
 *
 *     cell (r, c)      s in row r      s in column c      s in the box
 *
 * So learning a cell kills the live candidates of its own four demands, and each kill takes one
 * off the counts of three others. The live ones are not stored: each demand's are the AND of three
 * bit sets, so no time goes on candidates that are dead already.
 */
#include "rules/closure.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "platform/crypto.h"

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
    struct region *regions;             /* rows, columns, boxes */
    uint64_t *rows_lack, *columns_lack; /* by symbol */
    struct strip *bands, *stacks;       /* by strip, then symbol */
    uint8_t *wrong;                     /* by demand: how many wrong candidates live */
};

struct closure {
    const struct layout *layout;
    const uint8_t *solution;
    size_t size, block_size;
    uint8_t *block;                /* of the current state */
    uint16_t *owner;               /* by demand */
    uint16_t *queue, *head, *tail; /* the demands whose count has reached zero */
    uint64_t box_column;           /* the positions in a box that make up its first column */
    uint8_t over_h[MAX_SYMBOLS], over_w[MAX_SYMBOLS]; /* i / h and i / w, without dividing */
    uint64_t storage[];
};

/* A cell and its symbol. Rows, columns and boxes count from 0. */
struct site {
    int symbol, row, column, box;
    int band, stack;
    int top, left; /* the first row and column of the box */
};

/* The live wrong candidates of a cell's four demands. */
struct live {
    uint64_t symbols, in_row, in_column, in_box;
};

static struct state current_state(const struct closure *closure)
{
    const ptrdiff_t n = closure->layout->symbols;
    struct state state = {.regions = (struct region *)closure->block};
    state.rows_lack = (uint64_t *)(state.regions + 3 * n);
    state.columns_lack = state.rows_lack + n;
    state.bands = (struct strip *)(state.columns_lack + n);
    state.stacks = state.bands + n * closure->layout->box.columns;
    state.wrong = (uint8_t *)(state.stacks + n * closure->layout->box.rows);
    return state;
}

/* The demands of the regions are numbered first, symbol by symbol; then those of the cells. */
static int row_demand(int n, int row, int symbol)
{
    return 3 * n * symbol + row;
}

static int column_demand(int n, int column, int symbol)
{
    return 3 * n * symbol + n + column;
}

static int box_demand(int n, int box, int symbol)
{
    return 3 * n * symbol + 2 * n + box;
}

static int cell_demand(int n, int row, int column)
{
    return 3 * n * n + row * n + column;
}

static inline struct site site_of(const struct closure *closure, int cell)
{
    const struct layout *layout = closure->layout;
    const uint16_t *regions = layout->regions_of[cell].items;
    struct site at = {
        .symbol = closure->solution[cell],
        .row = regions[0],
        .column = regions[1] - layout->symbols,
        .box = regions[2] - 2 * layout->symbols,
    };
    at.band = closure->over_h[at.row];
    at.stack = closure->over_w[at.column];
    at.top = at.band * layout->box.rows;
    at.left = at.stack * layout->box.columns;
    return at;
}

static void fill_tables(struct closure *closure)
{
    const struct layout *layout = closure->layout;
    const int n = layout->symbols;
    closure->box_column = first_bits(n) / first_bits(layout->box.columns);
    for (int i = 0; i < n; i++) {
        closure->over_h[i] = (uint8_t)(i / layout->box.rows);
        closure->over_w[i] = (uint8_t)(i / layout->box.columns);
    }
    for (int cell = 0; cell < layout->cells; cell++) {
        const struct site at = site_of(closure, cell);
        closure->owner[cell_demand(n, at.row, at.column)] = (uint16_t)cell;
        closure->owner[row_demand(n, at.row, at.symbol)] = (uint16_t)cell;
        closure->owner[column_demand(n, at.column, at.symbol)] = (uint16_t)cell;
        closure->owner[box_demand(n, at.box, at.symbol)] = (uint16_t)cell;
    }
}

struct closure *closure_new(const struct layout *layout, const uint8_t *solution, bool naked,
                            int depth)
{
    const int n = layout->symbols, strips = layout->box.rows + layout->box.columns;
    const size_t demands = 4 * (size_t)layout->cells;
    const size_t sets = (size_t)n * (size_t)(3 * 2 + 2 + strips * 2); /* as in struct state */
    const size_t block_size = (sets + (demands + 7) / 8) * sizeof(uint64_t);
    const size_t stack_size = (size_t)(depth + 1) * block_size;
    /* Each demand has an owner and is queued at most once; `drop` writes one past the tail. */
    const size_t size = sizeof(struct closure) + stack_size + (2 * demands + 1) * sizeof(uint16_t);
    struct closure *closure = malloc(size);
    if (!closure)
        return NULL;

    *closure = (struct closure){
        .layout = layout, .solution = solution, .size = size, .block_size = block_size};
    closure->block = (uint8_t *)closure->storage;
    closure->owner = (uint16_t *)(closure->block + stack_size);
    closure->queue = closure->head = closure->tail = closure->owner + demands;
    fill_tables(closure);

    for (size_t i = 0; i < sets; i++)
        closure->storage[i] = first_bits(n);
    memset(current_state(closure).wrong, n - 1, demands);
    if (!naked) /* with one too many, a cell's count never reaches zero */
        memset(current_state(closure).wrong + cell_demand(n, 0, 0), n, (size_t)layout->cells);
    return closure;
}

void closure_free(struct closure *closure)
{
    wipe_and_free(closure, closure->size);
}

void closure_push(struct closure *closure)
{
    memcpy(closure->block + closure->block_size, closure->block, closure->block_size);
    closure->block += closure->block_size;
}

void closure_pop(struct closure *closure)
{
    closure->block -= closure->block_size;
    closure->head = closure->tail = closure->queue;
}

static inline bool is_known(const struct closure *closure, int cell)
{
    const int row = closure->layout->regions_of[cell].items[0];
    return !(current_state(closure).regions[row].lacks & bit(closure->solution[cell]));
}

/* Takes the cell out of every bit set, and returns the candidates that die with it. */
static struct live mark_known(const struct closure *closure, struct state state, struct site at)
{
    const struct layout *layout = closure->layout;
    const int n = layout->symbols, h = layout->box.rows, w = layout->box.columns;
    const int s = at.symbol, down = at.row - at.top, across = at.column - at.left;
    struct region *row = &state.regions[at.row];
    struct region *column = &state.regions[n + at.column];
    struct region *box = &state.regions[2 * n + at.box];
    struct strip *band = &state.bands[at.band * n + s], *stack = &state.stacks[at.stack * n + s];

    row->lacks ^= bit(s);
    column->lacks ^= bit(s);
    box->lacks ^= bit(s);
    row->open ^= bit(at.column);
    column->open ^= bit(at.row);
    box->open ^= bit(down * w + across);
    state.rows_lack[s] ^= bit(at.row);
    state.columns_lack[s] ^= bit(at.column);
    band->by_lines ^= first_bits(w) << down * w;
    stack->by_lines ^= closure->box_column << across;

    const struct live live = {
        .symbols = row->lacks & column->lacks & box->lacks,
        .in_row = row->open & state.columns_lack[s] & band->by_boxes,
        .in_column = column->open & state.rows_lack[s] & stack->by_boxes,
        .in_box = box->open & band->by_lines & stack->by_lines,
    };
    /* Only now, so that a candidate in both the box and a line is found once, by the line. */
    band->by_boxes ^= first_bits(w) << at.left;
    stack->by_boxes ^= first_bits(h) << at.top;
    return live;
}

/* Counts one wrong candidate less, and queues the demand if that was its last, with no branch. */
static uint16_t *drop(uint16_t *tail, uint8_t *wrong, int demand)
{
    *tail = (uint16_t)demand;
    return tail + (--wrong[demand] == 0);
}

static void kill_candidates(struct closure *closure, uint8_t *wrong, struct site at,
                            struct live live)
{
    const struct layout *layout = closure->layout;
    const int n = layout->symbols, h = layout->box.rows, w = layout->box.columns, s = at.symbol;
    uint16_t *tail = closure->tail;

    while (live.symbols) {
        const int symbol = take_lowest(&live.symbols);
        tail = drop(tail, wrong, row_demand(n, at.row, symbol));
        tail = drop(tail, wrong, column_demand(n, at.column, symbol));
        tail = drop(tail, wrong, box_demand(n, at.box, symbol));
    }
    while (live.in_row) {
        const int column = take_lowest(&live.in_row);
        tail = drop(tail, wrong, cell_demand(n, at.row, column));
        tail = drop(tail, wrong, column_demand(n, column, s));
        tail = drop(tail, wrong, box_demand(n, at.band * h + closure->over_w[column], s));
    }
    while (live.in_column) {
        const int row = take_lowest(&live.in_column);
        tail = drop(tail, wrong, cell_demand(n, row, at.column));
        tail = drop(tail, wrong, row_demand(n, row, s));
        tail = drop(tail, wrong, box_demand(n, closure->over_h[row] * h + at.stack, s));
    }
    while (live.in_box) {
        const int position = take_lowest(&live.in_box), down = closure->over_w[position];
        const int row = at.top + down, column = at.left + position - down * w;
        tail = drop(tail, wrong, cell_demand(n, row, column));
        tail = drop(tail, wrong, row_demand(n, row, s));
        tail = drop(tail, wrong, column_demand(n, column, s));
    }
    closure->tail = tail;
}

void closure_add(struct closure *closure, int cell)
{
    if (is_known(closure, cell))
        return;
    const struct state state = current_state(closure);
    const struct site at = site_of(closure, cell);
    kill_candidates(closure, state.wrong, at, mark_known(closure, state, at));
}

bool closure_reaches(struct closure *closure, const uint16_t *goals, int count)
{
    for (int i = 0; i < count; i++)
        while (!is_known(closure, goals[i])) {
            if (closure->head == closure->tail) {
                closure->head = closure->tail = closure->queue;
                return false;
            }
            closure_add(closure, closure->owner[*closure->head++]);
        }
    return true;
}
