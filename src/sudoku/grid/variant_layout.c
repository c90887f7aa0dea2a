/* The cells and regions of the variants. */
#include "sudoku/grid/layout_builder.h"
#include "sudoku/grid/layout_identity.h"
#include "sudoku/grid/variant.h"

/* One n×n of a draft. */
struct plot {
    struct draft *draft;
    struct spot corner;
    bool cornerless;
};

int variant_grids(struct spot corners[MAX_GRIDS], struct box box, unsigned variant)
{
    /* In steps that leave one box shared. A samurai's centre comes first. */
    static const struct spot twin[] = {{0, 0, 0}, {0, 1, 1}};
    static const struct spot samurai[] = {{0, 1, 1}, {0, 0, 0}, {0, 0, 2}, {0, 2, 0}, {0, 2, 2}};
    const int n = box_symbols(box);
    if (variant & VARIANT_CUBE) {
        for (int i = 0; i < n; i++)
            corners[i] = (struct spot){.layer = (uint8_t)i};
        return n;
    }
    const struct spot *steps = variant & VARIANT_SAMURAI ? samurai : twin;
    const int count = variant & VARIANT_SAMURAI ? 5 : variant & VARIANT_TWIN ? 2 : 1;
    for (int i = 0; i < count; i++)
        corners[i] = (struct spot){0, (uint8_t)(steps[i].row * (n - box.rows)),
                                   (uint8_t)(steps[i].column * (n - box.columns))};
    return count;
}

static void put(struct plot plot, int row, int column)
{
    const struct box box = plot.draft->box;
    const int n = box_symbols(box);
    if (plot.cornerless && MIN(row, n - 1 - row) < box.rows &&
        MIN(column, n - 1 - column) < box.columns)
        return;
    draft_add(plot.draft, (struct spot){plot.corner.layer, (uint8_t)(plot.corner.row + row),
                                        (uint8_t)(plot.corner.column + column)});
}

/* A region of so many rows and columns, which lie `apart` by a box, or by 1×1. */
static void add_block(struct plot plot, int top, int left, struct box shape, struct box apart)
{
    for (int row = 0; row < shape.rows; row++)
        for (int column = 0; column < shape.columns; column++)
            put(plot, top + row * apart.rows, left + column * apart.columns);
    draft_close(plot.draft);
}

static void add_sudoku(struct plot plot)
{
    const struct box box = plot.draft->box, close = {1, 1};
    const int n = box_symbols(box);
    for (int row = 0; row < n; row++)
        add_block(plot, row, 0, (struct box){1, n}, close);
    for (int column = 0; column < n; column++)
        add_block(plot, 0, column, (struct box){n, 1}, close);
    for (int row = 0; row < n; row += box.rows)
        for (int column = 0; column < n; column += box.columns)
            add_block(plot, row, column, box, close);
}

static void add_extras(struct plot plot, unsigned variant)
{
    const struct box box = plot.draft->box;
    const int n = box_symbols(box);
    for (int rising = 0; variant & VARIANT_DIAGONAL && rising < 2; rising++) {
        for (int i = 0; i < n; i++)
            put(plot, i, rising ? n - 1 - i : i);
        draft_close(plot.draft);
    }
    for (int i = 0; variant & VARIANT_WINDOKU && i < 4; i++)
        add_block(plot, 1 + i / 2 * 4, 1 + i % 2 * 4, box, (struct box){1, 1});
    for (int i = 0; variant & VARIANT_DISJOINT && i < n; i++)
        add_block(plot, i / box.columns, i % box.columns, (struct box){box.columns, box.rows}, box);
}

static void add_pillars(struct draft *draft)
{
    const int n = box_symbols(draft->box);
    for (int i = 0; i < n * n; i++) {
        for (int layer = 0; layer < n; layer++)
            draft_add(draft, (struct spot){(uint8_t)layer, (uint8_t)(i / n), (uint8_t)(i % n)});
        draft_close(draft);
    }
}

static struct layout *named(const struct draft *draft, unsigned variant)
{
    passdoku_context context;
    struct layout *layout;
    if (layout_of_draft(&context, &layout, draft))
        return NULL;
    layout->variant = variant;
    layout->plain = !variant;
    return layout;
}

struct layout *variant_layout(struct box box, unsigned variant)
{
    struct draft draft;
    struct spot corners[MAX_GRIDS];
    draft_start(&draft, box);
    for (int i = 0, grids = variant_grids(corners, box, variant); i < grids; i++) {
        const struct plot plot = {&draft, corners[i], variant & VARIANT_CORNERS};
        add_sudoku(plot);
        add_extras(plot, variant);
    }
    if (variant & VARIANT_CUBE)
        add_pillars(&draft);
    return named(&draft, variant);
}

struct layout *layout_new(struct box box)
{
    return variant_layout(box, 0);
}

static void add_pieces(struct draft *draft, const struct layout *layout, const uint16_t *pieces)
{
    bool added[MAX_CELLS] = {0};
    for (int first = 0; first < layout->cells; first++) {
        if (added[first])
            continue;
        for (int cell = first; cell < layout->cells; cell++)
            if (pieces[cell] == pieces[first]) {
                draft_add(draft, layout->spot[cell]);
                added[cell] = true;
            }
        draft_close(draft);
    }
}

struct layout *layout_with_pieces(const struct layout *layout, const uint16_t *pieces)
{
    struct draft draft;
    draft_start(&draft, layout->box);
    for (int region = 0; region < layout->regions; region++)
        if (is_line(layout->look[region]))
            draft_copy(&draft, layout, region);
    add_pieces(&draft, layout, pieces);
    for (int region = 0; region < layout->regions; region++)
        if (!is_line(layout->look[region]) && !is_tile(layout->look[region]))
            draft_copy(&draft, layout, region);
    return named(&draft, layout->variant | VARIANT_JIGSAW);
}

passdoku_status layout_with_extras(passdoku_context *context, struct layout **copy,
                                   const struct layout *layout, unsigned extras)
{
    *copy = extras ? NULL : layout_share(layout);
    if (!extras)
        return PASSDOKU_OK;
    if (!layout_is_square(layout))
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "a variant can be added only to a layout of %d rows and %d columns with no "
                    "gaps; put its regions into the file",
                    layout->symbols, layout->symbols);
    struct draft draft;
    draft_start(&draft, box_squarest(layout->symbols));
    for (int region = 0; region < layout->regions; region++)
        draft_copy(&draft, layout, region);
    add_extras((struct plot){.draft = &draft}, extras);
    return layout_of_user(context, copy, &draft);
}
