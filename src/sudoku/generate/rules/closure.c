/*
 * Learning a cell kills the live candidates of its own four items, and each kill takes one off
 * the counts of three others. A count that reaches zero puts its item's owner in the queue.
 */
#include "sudoku/generate/rules/closure.h"

#include <stdlib.h>
#include <string.h>

#include "platform/crypto.h"
#include "sudoku/generate/rules/exact_cover.h"

static struct shape shape_of(passdoku_box box)
{
    const int h = box.rows, w = box.columns;
    return (struct shape){
        .n = (size_t)h * (size_t)w,
        .h = (size_t)h,
        .w = (size_t)w,
        .over_h = 65536 / (size_t)h + 1,
        .over_w = 65536 / (size_t)w + 1,
        .box_row = first_bits(w),
        .box_column = first_bits(h * w) / first_bits(w),
        .box_height = first_bits(h),
    };
}

static struct state state_in(void *block, struct shape shape)
{
    const size_t n = shape.n;
    struct state state = {.rows = block};
    state.columns = state.rows + n;
    state.boxes = state.columns + n;
    state.rows_lack = (uint64_t *)(state.boxes + n);
    state.columns_lack = state.rows_lack + n;
    state.bands = (struct strip *)(state.columns_lack + n);
    state.stacks = state.bands + n * shape.w;
    state.wrong = (uint8_t *)(state.stacks + n * shape.h);
    state.reached = (bool *)state.wrong + KINDS * n * n;
    return state;
}

static void fill_tables(struct closure *closure, passdoku_box box, const uint8_t *solution)
{
    const size_t n = closure->shape.n;
    uint16_t cell = 0;
    for (uint8_t row = 0; row < n; row++)
        for (uint8_t column = 0; column < n; column++, cell++) {
            struct coordinates at = {.symbol = solution[cell], .row = row, .column = column};
            at.band = (uint8_t)(row / box.rows);
            at.down = (uint8_t)(row % box.rows);
            at.stack = (uint8_t)(column / box.columns);
            at.across = (uint8_t)(column % box.columns);
            at.box = (uint8_t)(at.band * box.rows + at.stack);
            closure->coordinates[cell] = at;
            closure->owner[cell_item(n, row, column)] = cell;
            closure->owner[row_item(n, row, at.symbol)] = cell;
            closure->owner[column_item(n, column, at.symbol)] = cell;
            closure->owner[box_item(n, at.box, at.symbol)] = cell;
        }
}

struct closure *closure_new(const passdoku_layout *layout, const uint8_t *solution, bool naked,
                            int depth)
{
    const struct shape shape = shape_of(layout->box);
    const size_t n = shape.n, cells = n * n, items = KINDS * cells;
    const size_t sets = 2 * n * (4 + shape.h + shape.w); /* as in struct state */
    const size_t block_size = (sets + (items + cells + 7) / 8) * sizeof(uint64_t);
    const size_t stack_size = (size_t)(depth + 1) * block_size;
    const size_t size = sizeof(struct closure) + stack_size + cells * sizeof(struct coordinates) +
                        (items + cells + 1) * sizeof(uint16_t); /* `reach` writes past the tail */
    struct closure *closure = malloc(size);
    if (!closure)
        return NULL;

    *closure = (struct closure){shape, .naked = naked, .size = size, .block_size = block_size};
    closure->state = state_in(closure->storage, shape);
    closure->coordinates = (struct coordinates *)((uint8_t *)closure->storage + stack_size);
    closure->owner = (uint16_t *)(closure->coordinates + cells);
    closure->queue = closure->head = closure->tail = closure->owner + items;
    fill_tables(closure, layout->box, solution);

    for (size_t i = 0; i < sets; i++)
        closure->storage[i] = first_bits(layout->symbols);
    memset(closure->state.wrong, layout->symbols - 1, items);
    if (!naked) /* with one too many, a cell's count never reaches zero */
        memset(closure->state.wrong + cell_item(n, 0, 0), layout->symbols, cells);
    memset(closure->state.reached, false, cells);
    return closure;
}

void closure_free(struct closure *closure)
{
    wipe_and_free(closure, closure->size);
}

void closure_push(struct closure *closure)
{
    uint8_t *block = (uint8_t *)closure->state.rows;
    memcpy(block + closure->block_size, block, closure->block_size);
    closure->state = state_in(block + closure->block_size, closure->shape);
}

void closure_pop(struct closure *closure)
{
    closure->state = state_in((uint8_t *)closure->state.rows - closure->block_size, closure->shape);
    closure->head = closure->tail = closure->queue;
}

static inline void reach(struct closure *closure, uint16_t cell)
{
    *closure->tail = cell;
    closure->tail += !closure->state.reached[cell];
    closure->state.reached[cell] = true;
}

void closure_add(struct closure *closure, int cell)
{
    reach(closure, (uint16_t)cell);
}

/* Appends the items that are left with no wrong candidate. */
static inline __attribute__((always_inline)) uint16_t *
kill_options(uint16_t *singles, uint8_t *wrong, struct shape shape, struct coordinates at,
             enum kind kind, uint64_t options)
{
    while (options) {
        const struct trio items = other_items(shape, at, kind, (size_t)take_lowest(&options));
#pragma GCC unroll 3
        for (int i = 0; i < 3; i++)
            if (__builtin_expect(--wrong[items.of[i]] == 0, false))
                *singles++ = (uint16_t)items.of[i];
    }
    return singles;
}

void closure_learn_next(struct closure *closure)
{
    const struct coordinates at = closure->coordinates[*closure->head++];
    const struct shape shape = closure->shape;
    uint8_t *wrong = closure->state.wrong;
    /* A candidate in both the box and a line dies once, by the line. */
    const uint64_t lines = shape.box_row << at.down * shape.w | shape.box_column << at.across;
    const uint64_t symbols = live_options(closure, at, OF_CELL) ^ bit(at.symbol);
    const uint64_t in_row = live_options(closure, at, OF_ROW) ^ bit(at.column);
    const uint64_t in_column = live_options(closure, at, OF_COLUMN) ^ bit(at.row);
    const uint64_t in_box = live_options(closure, at, OF_BOX) & ~lines;
    flip(closure, at);

    uint16_t singles[KINDS * MAX_SYMBOLS * 3], *end = singles;
    end = kill_options(end, wrong, shape, at, OF_CELL, symbols);
    end = kill_options(end, wrong, shape, at, OF_ROW, in_row);
    end = kill_options(end, wrong, shape, at, OF_COLUMN, in_column);
    end = kill_options(end, wrong, shape, at, OF_BOX, in_box);
    for (const uint16_t *item = singles; item < end; item++)
        reach(closure, closure->owner[*item]);
}

bool closure_reaches(struct closure *closure, const uint16_t *goals, int count)
{
    for (int i = 0; i < count; i++)
        while (!closure->state.reached[goals[i]]) {
            if (closure->head == closure->tail)
                return false;
            closure_learn_next(closure);
        }
    return true;
}
