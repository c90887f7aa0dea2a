#include "sudoku/grid/variant_layout.h"

/* One n×n of a layout that is being built. */
struct subgrid {
    struct layout_builder *builder;
    struct place corner;
    bool cornerless;
};

int variant_grids(struct place corners[MAX_GRIDS], passdoku_box box, unsigned variant)
{
    /* In units that leave one box shared. A samurai's centre comes first. */
    static const struct place twin[] = {{0, 0, 0}, {0, 1, 1}};
    static const struct place samurai[] = {{0, 1, 1}, {0, 0, 0}, {0, 0, 2}, {0, 2, 0}, {0, 2, 2}};
    const int n = box_symbols(box);
    if (variant & VARIANT_CUBE) {
        for (int i = 0; i < n; i++)
            corners[i] = (struct place){.layer = (uint8_t)i};
        return n;
    }
    const struct place *offsets = variant & VARIANT_SAMURAI ? samurai : twin;
    const int count = variant & VARIANT_SAMURAI ? 5 : variant & VARIANT_TWIN ? 2 : 1;
    for (int i = 0; i < count; i++)
        corners[i] = (struct place){0, (uint8_t)(offsets[i].row * (n - box.rows)),
                                    (uint8_t)(offsets[i].column * (n - box.columns))};
    return count;
}

static void put(struct subgrid grid, int row, int column)
{
    const passdoku_box box = grid.builder->box;
    const int n = box_symbols(box);
    if (grid.cornerless && MIN(row, n - 1 - row) < box.rows &&
        MIN(column, n - 1 - column) < box.columns)
        return;
    layout_builder_add(grid.builder,
                       (struct place){grid.corner.layer, (uint8_t)(grid.corner.row + row),
                                      (uint8_t)(grid.corner.column + column)});
}

/* A region of so many rows and columns, which lie `apart` by a box, or by 1×1. */
static void add_block(struct subgrid grid, int top, int left, passdoku_box shape,
                      passdoku_box apart)
{
    for (int row = 0; row < shape.rows; row++)
        for (int column = 0; column < shape.columns; column++)
            put(grid, top + row * apart.rows, left + column * apart.columns);
    layout_builder_close(grid.builder);
}

static void add_sudoku(struct subgrid grid)
{
    const passdoku_box box = grid.builder->box, close = {1, 1};
    const int n = box_symbols(box);
    for (int row = 0; row < n; row++)
        add_block(grid, row, 0, (passdoku_box){1, n}, close);
    for (int column = 0; column < n; column++)
        add_block(grid, 0, column, (passdoku_box){n, 1}, close);
    for (int row = 0; row < n; row += box.rows)
        for (int column = 0; column < n; column += box.columns)
            add_block(grid, row, column, box, close);
}

static void add_extras(struct subgrid grid, unsigned variant)
{
    const passdoku_box box = grid.builder->box;
    const int n = box_symbols(box);
    for (int rising = 0; variant & VARIANT_DIAGONAL && rising < 2; rising++) {
        for (int i = 0; i < n; i++)
            put(grid, i, rising ? n - 1 - i : i);
        layout_builder_close(grid.builder);
    }
    for (int i = 0; variant & VARIANT_WINDOKU && i < 4; i++)
        add_block(grid, 1 + i / 2 * 4, 1 + i % 2 * 4, box, (passdoku_box){1, 1});
    for (int i = 0; variant & VARIANT_DISJOINT && i < n; i++)
        add_block(grid, i / box.columns, i % box.columns, (passdoku_box){box.columns, box.rows},
                  box);
}

void layout_builder_add_extras(struct layout_builder *builder, unsigned variant)
{
    add_extras((struct subgrid){.builder = builder}, variant);
}

static void add_pillars(struct layout_builder *builder)
{
    const int n = box_symbols(builder->box);
    for (int i = 0; i < n * n; i++) {
        for (int layer = 0; layer < n; layer++)
            layout_builder_add(builder,
                               (struct place){(uint8_t)layer, (uint8_t)(i / n), (uint8_t)(i % n)});
        layout_builder_close(builder);
    }
}

static passdoku_layout *named(const struct layout_builder *builder, unsigned variant)
{
    passdoku_context context;
    passdoku_layout *layout;
    if (layout_builder_finish(&context, &layout, builder))
        return NULL;
    layout_set_variant(layout, variant);
    layout->plain = !variant;
    return layout;
}

passdoku_layout *variant_layout(passdoku_box box, unsigned variant)
{
    struct layout_builder builder;
    struct place corners[MAX_GRIDS];
    layout_builder_start(&builder, box);
    for (int i = 0, grids = variant_grids(corners, box, variant); i < grids; i++) {
        const struct subgrid grid = {&builder, corners[i], variant & VARIANT_CORNERS};
        add_sudoku(grid);
        add_extras(grid, variant);
    }
    if (variant & VARIANT_CUBE)
        add_pillars(&builder);
    return named(&builder, variant);
}

passdoku_layout *layout_new(passdoku_box box)
{
    return variant_layout(box, 0);
}

passdoku_status passdoku_layout_new(passdoku_context *context, passdoku_layout **layout,
                                    passdoku_box box, const char *variant)
{
    unsigned flags;
    *layout = NULL;
    if (passdoku_box_check(context, box) || variant_parse(context, &flags, variant) ||
        variant_check(context, box, flags))
        return PASSDOKU_BAD_ARGUMENT;
    *layout = variant_layout(box, flags);
    return *layout ? PASSDOKU_OK : FAIL_NO_MEMORY(context);
}

static void add_pieces(struct layout_builder *builder, const passdoku_layout *layout,
                       const uint16_t *pieces)
{
    bool added[MAX_CELLS] = {0};
    for (int first = 0; first < layout->cells; first++) {
        if (added[first])
            continue;
        for (int cell = first; cell < layout->cells; cell++)
            if (pieces[cell] == pieces[first]) {
                layout_builder_add(builder, layout->place[cell]);
                added[cell] = true;
            }
        layout_builder_close(builder);
    }
}

passdoku_layout *layout_with_pieces(const passdoku_layout *layout, const uint16_t *pieces)
{
    struct layout_builder builder;
    layout_builder_start(&builder, layout->box);
    for (int region = 0; region < layout->regions; region++)
        if (is_line(layout->kind[region]))
            layout_builder_copy(&builder, layout, region);
    add_pieces(&builder, layout, pieces);
    for (int region = 0; region < layout->regions; region++)
        if (!is_line(layout->kind[region]) && !is_tile(layout->kind[region]))
            layout_builder_copy(&builder, layout, region);
    return named(&builder, layout->variant | VARIANT_JIGSAW);
}
