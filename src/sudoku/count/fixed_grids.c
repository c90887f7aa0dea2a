/*
 * A template is where one symbol may stand: a cell of each row, column and box. Up to relabelling,
 * a grid is a set of templates that cover all cells. A symmetry fixes it if it consists of blocks:
 * templates that the symmetry leads round in a cycle. So this counts exact covers by blocks.
 */
#include "sudoku/count/fixed_grids.h"

#include <stdlib.h>

#include "base/bits.h"
#include "base/buffer.h"

enum { CELLS = SYMMETRY_SIDE * SYMMETRY_SIDE };

struct cells {
    uint64_t low, high;
};

struct block {
    struct cells cells;
    uint32_t ways; /* cycles of templates that cover just these cells */
    uint16_t templates;
    bool seen;
};

struct cover {
    passdoku_box box;
    uint8_t moved[CELLS];
    struct buffer found;
    struct block *blocks; /* in rising order */
    size_t count;
};

static struct cells with_cell(struct cells set, int cell)
{
    return (struct cells){set.low | (cell < 64 ? bit(cell) : 0),
                          set.high | (cell < 64 ? 0 : bit(cell - 64))};
}

static bool overlap(struct cells a, struct cells b)
{
    return (a.low & b.low) | (a.high & b.high);
}

static struct cells toggled(struct cells a, struct cells b)
{
    return (struct cells){a.low ^ b.low, a.high ^ b.high};
}

static int compare_cells(const void *one, const void *other)
{
    const struct cells *a = one, *b = other;
    return a->high != b->high ? (a->high > b->high ? 1 : -1)
                              : (a->low > b->low) - (a->low < b->low);
}

static void tabulate(uint8_t *moved, const struct grid_symmetry *symmetry, passdoku_box box)
{
    for (int cell = 0; cell < box_grid_cells(box); cell++)
        moved[cell] = (uint8_t)moved_cell(symmetry, cell, box_symbols(box));
}

static struct cells image_of(struct cells set, const uint8_t *moved)
{
    struct cells image = {0};
    while (set.low)
        image = with_cell(image, moved[take_lowest(&set.low)]);
    while (set.high)
        image = with_cell(image, moved[64 + take_lowest(&set.high)]);
    return image;
}

/* ---- The blocks ---- */

/* Adds the block of a template, if it is the least of its cycle and none of these overlap. */
static void follow_cycle(struct cover *cover, struct cells template)
{
    struct block block = {.cells = template, .ways = 1, .templates = 1};
    for (struct cells next = image_of(template, cover->moved); compare_cells(&next, &template);
         next = image_of(next, cover->moved)) {
        if (overlap(next, block.cells) || compare_cells(&next, &template) < 0)
            return;
        block.cells = toggled(block.cells, next);
        block.templates++;
    }
    buffer_add(&cover->found, &block, sizeof block);
}

/* `columns` are unused, and `shut` those whose box has the symbol in this band. */
static void list_templates(struct cover *cover, struct cells template, int row, uint64_t columns,
                           uint64_t shut)
{
    const passdoku_box box = cover->box;
    if (!columns)
        follow_cycle(cover, template);
    if (row % box.rows == 0)
        shut = 0;
    for (uint64_t left = columns & ~shut; left;) {
        const int column = take_lowest(&left);
        list_templates(cover, with_cell(template, row * box_symbols(box) + column), row + 1,
                       columns ^ bit(column),
                       shut | first_bits(box.columns) << (column - column % box.columns));
    }
}

static bool list_blocks(struct cover *cover)
{
    list_templates(cover, (struct cells){0}, 0, first_bits(box_symbols(cover->box)), 0);
    struct block *blocks = cover->blocks = (struct block *)cover->found.bytes;
    const size_t found = cover->found.size / sizeof *blocks;
    if (found)
        qsort(blocks, found, sizeof *blocks, compare_cells);
    for (size_t i = 0; i < found; i++)
        if (cover->count && compare_cells(&blocks[i], &blocks[cover->count - 1]) == 0)
            blocks[cover->count - 1].ways++;
        else
            blocks[cover->count++] = blocks[i];
    return !cover->found.failed;
}

/* ---- The covers ---- */

/* The covers of `open` by blocks that avoid `taken`. Memory for the rest follows `fitting`. */
static uint64_t count_covers(struct cells open, struct cells taken, const struct block *blocks,
                             size_t count, struct block *fitting)
{
    if (!overlap(open, open))
        return 1;
    size_t fit = 0;
    for (size_t i = 0; i < count; i++) {
        fitting[fit] = blocks[i];
        fit += !overlap(blocks[i].cells, taken);
    }
    /* The blocks that have the highest open cell come last. */
    const struct cells top =
        with_cell((struct cells){0}, open.high ? 64 + highest(open.high) : highest(open.low));
    size_t others = fit;
    while (others && overlap(fitting[others - 1].cells, top))
        others--;
    uint64_t covers = 0;
    for (const struct block *block = fitting + others; block < fitting + fit; block++)
        covers += block->ways * count_covers(toggled(open, block->cells), block->cells, fitting,
                                             others, fitting + fit);
    return covers;
}

/* Marks the blocks that the commuting symmetries lead to from this one, and counts them. */
static uint64_t mark_orbit(const struct cover *cover, struct block *first,
                           const struct symmetry_class *class, struct block *todo)
{
    uint8_t moved[COMMUTING][CELLS];
    for (int i = 0; i < COMMUTING; i++)
        tabulate(moved[i], &class->commuting[i], cover->box);
    size_t count = 0;
    first->seen = true;
    todo[count++] = *first;
    for (size_t done = 0; done < count; done++)
        for (int i = 0; i < COMMUTING; i++) {
            const struct cells image = image_of(todo[done].cells, moved[i]);
            struct block *block =
                bsearch(&image, cover->blocks, cover->count, sizeof *block, compare_cells);
            if (!block->seen)
                todo[count++] = *block;
            block->seen = true;
        }
    return count;
}

/*
 * The blocks of an orbit lie in equally many covers, so only one is tried. Adding up over all
 * blocks, each weighed by its templates, counts every cover once for each symbol.
 */
bool count_fixed_grids(struct symmetry_class *class, passdoku_box box)
{
    struct cover cover = {.box = box};
    tabulate(cover.moved, &class->first, box);
    struct block *room =
        list_blocks(&cover) ? calloc(SYMMETRY_SIDE * (cover.count + 1), sizeof *room) : NULL;

    struct cells all = {0};
    for (int cell = 0; cell < box_grid_cells(box); cell++)
        all = with_cell(all, cell);
    uint64_t sum = 0;
    for (size_t i = 0; room && i < cover.count; i++) {
        struct block *block = &cover.blocks[i];
        if (block->seen)
            continue;
        const uint64_t orbit = mark_orbit(&cover, block, class, room);
        sum +=
            orbit * block->templates * block->ways *
            count_covers(toggled(all, block->cells), block->cells, cover.blocks, cover.count, room);
    }
    class->fixed = sum / (uint64_t)box_symbols(box);
    const bool done = room;
    free(room);
    buffer_free(&cover.found);
    return done;
}
