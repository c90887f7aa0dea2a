#include "sudoku/grid/layout_builder.h"

#include <stdlib.h>

#include "sudoku/grid/region_kinds.h"
#include "sudoku/grid/variant.h"

void layout_builder_start(struct layout_builder *builder, passdoku_box box)
{
    builder->box = box;
    builder->regions = builder->members = builder->starts[0] = 0;
    builder->overfull = false;
}

void layout_builder_add(struct layout_builder *builder, struct place place)
{
    builder->overfull |= builder->members == MAX_MEMBERS || builder->regions == MAX_REGIONS;
    if (!builder->overfull)
        builder->places[builder->members++] = place;
}

void layout_builder_close(struct layout_builder *builder)
{
    if (builder->members > builder->starts[builder->regions])
        builder->starts[++builder->regions] = builder->members;
}

void layout_builder_copy(struct layout_builder *builder, const passdoku_layout *layout, int region)
{
    for (int i = 0; i < layout->cells_in[region].count; i++)
        layout_builder_add(builder, layout->place[layout->cells_in[region].items[i]]);
    layout_builder_close(builder);
}

/* A layout while it is built. */
struct construction {
    const struct layout_builder *builder;
    passdoku_layout *layout;
    struct place corner; /* the least layer, row and column of any cell */
};

static void measure(struct construction *work)
{
    const struct layout_builder *builder = work->builder;
    struct place least = builder->places[0], most = least;
    for (const struct place *at = builder->places; at < builder->places + builder->members; at++) {
        least = (struct place){MIN(least.layer, at->layer), MIN(least.row, at->row),
                               MIN(least.column, at->column)};
        most = (struct place){MAX(most.layer, at->layer), MAX(most.row, at->row),
                              MAX(most.column, at->column)};
    }
    work->corner = least;
    work->layout->layers = most.layer - least.layer + 1;
    work->layout->rows = most.row - least.row + 1;
    work->layout->columns = most.column - least.column + 1;
}

static int16_t *cell_of_member(const struct construction *work, int member)
{
    const passdoku_layout *layout = work->layout;
    const struct place at = work->builder->places[member], corner = work->corner;
    const int line = (at.layer - corner.layer) * layout->rows + at.row - corner.row;
    return &layout->cell_on[line * layout->columns + at.column - corner.column];
}

/* Both kinds of lists have all their items behind them, in one allocation. */
static bool allocate(passdoku_layout *layout, const struct layout_builder *builder)
{
    const size_t area = (size_t)layout->layers * (size_t)layout->rows * (size_t)layout->columns;
    const size_t cells = MIN(area, MAX_CELLS), regions = (size_t)builder->regions;
    const size_t items = (size_t)builder->members * sizeof(uint16_t);
    layout->cells_in = malloc(regions * sizeof(struct list) + items);
    layout->regions_of = calloc(1, cells * sizeof(struct list) + items);
    layout->place = malloc(cells * sizeof *layout->place);
    layout->cell_on = calloc(area, sizeof *layout->cell_on);
    layout->tile = malloc(cells * sizeof *layout->tile);
    layout->kind = malloc(regions);
    return layout->cells_in && layout->regions_of && layout->place && layout->cell_on &&
           layout->tile && layout->kind;
}

/* Also gives each cell room for its regions. Returns false if there are too many cells. */
static bool number_cells(const struct construction *work)
{
    passdoku_layout *layout = work->layout;
    for (int member = 0; member < work->builder->members; member++)
        ++*cell_of_member(work, member);

    const int area = layout->layers * layout->rows * layout->columns;
    uint16_t *items = (uint16_t *)(layout->regions_of + MIN(area, MAX_CELLS));
    for (int at = 0; at < area; at++) {
        const int regions = layout->cell_on[at], line = at / layout->columns;
        layout->cell_on[at] = (int16_t)(regions ? layout->cells : NO_CELL);
        if (!regions)
            continue;
        if (layout->cells == MAX_CELLS)
            return false;
        layout->regions_of[layout->cells].items = items;
        layout->place[layout->cells++] =
            (struct place){(uint8_t)(line / layout->rows), (uint8_t)(line % layout->rows),
                           (uint8_t)(at % layout->columns)};
        items += regions;
    }
    return true;
}

static void insert(struct list *cells, int cell)
{
    int at = cells->count++;
    for (; at > 0 && cells->items[at - 1] > cell; at--)
        cells->items[at] = cells->items[at - 1];
    cells->items[at] = (uint16_t)cell;
}

static void join_regions(const struct construction *work)
{
    const struct layout_builder *builder = work->builder;
    passdoku_layout *layout = work->layout;
    uint16_t *items = (uint16_t *)(layout->cells_in + builder->regions);
    for (int i = 0; i < builder->regions; i++) {
        struct list cells = {items + builder->starts[i], 0};
        for (int member = builder->starts[i]; member < builder->starts[i + 1]; member++)
            insert(&cells, *cell_of_member(work, member));
        if (layout_find(layout, cells) >= 0)
            continue;
        for (int j = 0; j < cells.count; j++) {
            struct list *regions = &layout->regions_of[cells.items[j]];
            regions->items[regions->count++] = (uint16_t)layout->regions;
        }
        layout->cells_in[layout->regions++] = cells;
    }
}

static passdoku_status too_large(passdoku_context *context, int most, const char *what)
{
    return FAIL(context, PASSDOKU_BAD_ARGUMENT, "a layout may have at most %d %s", most, what);
}

static passdoku_status build(passdoku_context *context, struct construction *work)
{
    passdoku_layout *layout = work->layout;
    if (work->builder->overfull)
        return work->builder->regions == MAX_REGIONS
                   ? too_large(context, MAX_REGIONS, "regions")
                   : too_large(context, MAX_MEMBERS, "cells in all its regions together");
    measure(work);
    if (layout->layers * layout->rows > MAX_LINES)
        return too_large(context, MAX_LINES, "rows in all its grids together");
    if (!allocate(layout, work->builder))
        return FAIL_NO_MEMORY(context);
    if (!number_cells(work))
        return too_large(context, MAX_CELLS, "cells");
    join_regions(work);
    return find_region_kinds(layout) ? PASSDOKU_OK : FAIL_NO_MEMORY(context);
}

passdoku_status layout_builder_finish(passdoku_context *context, passdoku_layout **layout,
                                      const struct layout_builder *builder)
{
    if (!(*layout = malloc(sizeof **layout)))
        return FAIL_NO_MEMORY(context);
    **layout = (passdoku_layout){builder->box, VARIANT_OWN, .symbols = box_symbols(builder->box)};
    const passdoku_status status =
        build(context, &(struct construction){builder, .layout = *layout});
    if (status) {
        passdoku_layout_free(*layout);
        *layout = NULL;
    }
    return status;
}
