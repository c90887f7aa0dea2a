/* The names of the variants, and which of them go together. */
#include "sudoku/grid/variant.h"

#include <string.h>

#include "base/bits.h"
#include "base/scan.h"

enum { LARGEST_CUBE = 16, LARGEST_SAMURAI = 28, LARGEST_TWIN = 45 }; /* within MAX_CELLS */

const char *const variant_names[VARIANTS + 1] = {"corners", "cube",    "diagonal", "disjoint",
                                                 "jigsaw",  "samurai", "twin",     "windoku"};

const char *passdoku_variant_name(int index)
{
    return index >= 0 && index < VARIANTS ? variant_names[index] : NULL;
}

char *variant_spell(char text[VARIANT_TEXT_SIZE], unsigned variant)
{
    char *end = stpcpy(text, "");
    for (int i = 0; i < VARIANTS; i++)
        if (variant & bit(i))
            end = stpcpy(stpcpy(end, end > text ? "," : ""), variant_names[i]);
    return text;
}

static bool scan_variant(const char **text, unsigned *variant)
{
    const char *rest = *text;
    *variant = 0;
    do {
        int i = 0;
        while (i < VARIANTS && !scan_literal(&rest, variant_names[i]))
            i++;
        if (i == VARIANTS)
            return false;
        *variant |= 1U << i;
    } while (scan_literal(&rest, ","));
    *text = rest;
    return true;
}

passdoku_status variant_parse(passdoku_context *context, unsigned *variant, const char *text)
{
    const char *rest = text;
    *variant = 0;
    if (text && *text && (!scan_variant(&rest, variant) || *rest))
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "there is no such variant as \"%.64s\"", text);
    return PASSDOKU_OK;
}

void layout_set_variant(passdoku_layout *layout, unsigned variant)
{
    layout->variant = variant;
    variant_spell(layout->variant_text, variant);
}

const char *passdoku_layout_variant(const passdoku_layout *layout)
{
    return layout->variant == VARIANT_OWN ? NULL : layout->variant_text;
}

passdoku_status extras_check(passdoku_context *context, passdoku_box box, unsigned variant)
{
    const unsigned others = variant & ~(unsigned)VARIANT_EXTRAS;
    if (others)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "%s is a layout by itself; only diagonal, disjoint and windoku can be added to "
                    "your own",
                    variant_names[lowest(others)]);
    if (variant & VARIANT_WINDOKU && box_symbols(box) != 9)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "windoku is only for size 9");
    if (variant & VARIANT_DISJOINT && box.rows == 1)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "disjoint needs boxes, and size %d has none",
                    box.columns);
    return PASSDOKU_OK;
}

static passdoku_status check_combination(passdoku_context *context, unsigned variant)
{
    uint64_t shapes = variant & VARIANT_SHAPES;
    if (has_several(shapes)) {
        const int first = take_lowest(&shapes);
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "%s and %s are each a shape of their own; choose one", variant_names[first],
                    variant_names[lowest(shapes)]);
    }
    if (variant & VARIANT_CUBE && variant != VARIANT_CUBE)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "cube goes with no other variant, since it has hardly any solutions to spare");
    return PASSDOKU_OK;
}

passdoku_status variant_check(passdoku_context *context, passdoku_box box, unsigned variant)
{
    const int largest = variant & VARIANT_CUBE      ? LARGEST_CUBE
                        : variant & VARIANT_SAMURAI ? LARGEST_SAMURAI
                        : variant & VARIANT_TWIN    ? LARGEST_TWIN
                                                    : MAX_SYMBOLS;
    const passdoku_status status = check_combination(context, variant);
    if (status)
        return status;
    const char *shape =
        variant & VARIANT_SHAPES ? variant_names[lowest(variant & VARIANT_SHAPES)] : "";
    if (box_symbols(box) > largest)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "%s goes up to size %d, since a layout has at most %d cells", shape, largest,
                    MAX_CELLS);
    if (variant & (VARIANT_CORNERS | VARIANT_SAMURAI) && MIN(box.rows, box.columns) < 3)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "%s needs boxes of at least 3x3, as size 9 has, so that the corner boxes lie "
                    "apart",
                    shape);
    if (variant & VARIANT_DIAGONAL && variant & VARIANT_DISJOINT && box_symbols(box) == 6)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "no grid of size 6 is both diagonal and disjoint; take another size");
    return extras_check(context, box, variant & VARIANT_EXTRAS);
}
