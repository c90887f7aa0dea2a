#include "sudoku/grid/own_layout.h"

#include <string.h>

#include "sudoku/grid/layout_identity.h"
#include "sudoku/grid/region_kinds.h"
#include "sudoku/grid/variant_layout.h"

/* The only variant that it could be, but for being a jigsaw. */
static unsigned guess_variant(const passdoku_layout *layout)
{
    static const unsigned hints[] = {[REGION_DIAGONAL] = VARIANT_DIAGONAL,
                                     [REGION_WINDOW] = VARIANT_WINDOKU,
                                     [REGION_PILLAR] = VARIANT_CUBE,
                                     [REGION_OTHER] = VARIANT_DISJOINT};
    const int n = layout->symbols;
    unsigned variant = layout->rows > 2 * n    ? VARIANT_SAMURAI
                       : layout->rows > n      ? VARIANT_TWIN
                       : layout->cells < n * n ? VARIANT_CORNERS
                                               : 0;
    for (int region = 0; region < layout->regions; region++)
        variant |= hints[layout->kind[region]];
    return variant;
}

static bool is_tiled(const passdoku_layout *layout)
{
    for (int cell = 0; cell < layout->cells; cell++)
        if (layout->tile[cell] == NO_TILE || !layout_is_full(layout, layout->tile[cell]))
            return false;
    return true;
}

/* Returns false if memory ran out. */
static bool try_variant(passdoku_layout *layout, passdoku_box box, unsigned variant)
{
    passdoku_layout *known = variant_layout(box, variant);
    if (known && variant & VARIANT_JIGSAW && layouts_share_cells(layout, known)) {
        passdoku_layout *boxed = known;
        known = layout_with_pieces(boxed, (const uint16_t *)layout->tile);
        passdoku_layout_free(boxed);
    }
    if (!known)
        return false;
    if (layouts_agree(layout, known)) {
        layout->box = box;
        layout_set_variant(layout, variant);
        layout->boxed = has_boxes(layout, box);
    }
    passdoku_layout_free(known);
    return true;
}

static bool try_boxes(passdoku_layout *layout, unsigned variant)
{
    passdoku_context context;
    const int n = layout->symbols;
    for (int side = passdoku_box_squarest(n).rows; side > 1; side--)
        for (int tall = 0; n % side == 0 && tall < 2; tall++) {
            const passdoku_box box = {tall ? n / side : side, tall ? side : n / side};
            if (layout->variant == VARIANT_OWN && !variant_check(&context, box, variant) &&
                !try_variant(layout, box, variant))
                return false;
        }
    return true;
}

static bool recognise(passdoku_layout *layout)
{
    const unsigned variant = guess_variant(layout);
    return !is_tiled(layout) ||
           (try_boxes(layout, variant) && try_boxes(layout, variant | VARIANT_JIGSAW));
}

passdoku_status layout_of_user(passdoku_context *context, passdoku_layout **layout,
                               const struct layout_builder *builder)
{
    const passdoku_status status = layout_builder_finish(context, layout, builder);
    if (status || recognise(*layout))
        return status;
    passdoku_layout_free(*layout);
    *layout = NULL;
    return FAIL_NO_MEMORY(context);
}

static bool is_new_place(const passdoku_place *places, int index)
{
    for (int i = 0; i < index; i++)
        if (memcmp(&places[i], &places[index], sizeof *places) == 0)
            return false;
    return true;
}

static passdoku_status add_region(passdoku_context *context, struct layout_builder *builder,
                                  const passdoku_place *places, int count)
{
    const int n = box_symbols(builder->box);
    bool valid = count >= 1 && count <= n;
    for (int i = 0; valid && i < count; i++) {
        const passdoku_place at = places[i];
        if ((unsigned)(at.layer | at.row | at.column) >= MAX_SIDE)
            return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                        "layers, rows and columns count from 0 to %d", MAX_SIDE - 1);
        valid = is_new_place(places, i);
        layout_builder_add(builder,
                           (struct place){(uint8_t)at.layer, (uint8_t)at.row, (uint8_t)at.column});
    }
    if (!valid)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "each region needs from 1 to %d cells, all different", n);
    layout_builder_close(builder);
    return PASSDOKU_OK;
}

passdoku_status passdoku_layout_of_regions(passdoku_context *context, passdoku_layout **layout,
                                           int size, const passdoku_place *places,
                                           const int *counts, int regions)
{
    *layout = NULL;
    if (size < MIN_SYMBOLS || size > MAX_SYMBOLS)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "a puzzle has %d to %d symbols", MIN_SYMBOLS,
                    MAX_SYMBOLS);
    if (regions < 1)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "a layout needs a region");
    struct layout_builder builder;
    layout_builder_start(&builder, passdoku_box_squarest(size));
    for (int region = 0; region < regions; places += counts[region++])
        if (add_region(context, &builder, places, counts[region]))
            return PASSDOKU_BAD_ARGUMENT;
    return layout_of_user(context, layout, &builder);
}

passdoku_status layout_with_extras(passdoku_context *context, passdoku_layout **copy,
                                   const passdoku_layout *layout, unsigned extras)
{
    *copy = extras ? NULL : layout_share(layout);
    if (!extras)
        return PASSDOKU_OK;
    if (!layout_is_square(layout))
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "a variant can be added only to a layout of %d rows and %d columns with no "
                    "gaps; put its regions into the file",
                    layout->symbols, layout->symbols);
    struct layout_builder builder;
    layout_builder_start(&builder, passdoku_box_squarest(layout->symbols));
    for (int region = 0; region < layout->regions; region++)
        layout_builder_copy(&builder, layout, region);
    layout_builder_add_extras(&builder, extras);
    return layout_of_user(context, copy, &builder);
}

passdoku_status passdoku_layout_extend(passdoku_context *context, passdoku_layout **extended,
                                       const passdoku_layout *layout, const char *variant)
{
    unsigned extras;
    *extended = NULL;
    if (variant_parse(context, &extras, variant) ||
        extras_check(context, passdoku_box_squarest(layout->symbols), extras))
        return PASSDOKU_BAD_ARGUMENT;
    return layout_with_extras(context, extended, layout, extras);
}
