#include "base/bits.h"
#include "sudoku/generate/symmetry.h"
#include "sudoku/grid/layout_identity.h"
#include "sudoku/grid/names.h"
#include "sudoku/grid/own_layout.h"
#include "sudoku/grid/variant_layout.h"
#include "support/test.h"

static const passdoku_box boxes[] = {{2, 2}, {2, 3}, {3, 2}, {3, 3}, {4, 3}};

/* The same regions, last first, with their cells backwards, and moved away from the margins. */
static passdoku_layout *jumbled(passdoku_context *context, const passdoku_layout *layout,
                                int left_out)
{
    static struct layout_builder builder;
    layout_builder_start(&builder, passdoku_box_squarest(layout->symbols));
    for (int region = layout->regions - 1; region >= 0; region--) {
        const struct list cells = layout->cells_in[region];
        for (int i = cells.count - 1; i >= 0 && region != left_out; i--) {
            const struct place at = layout->place[cells.items[i]];
            layout_builder_add(&builder, (struct place){at.layer, (uint8_t)(at.row + 2),
                                                        (uint8_t)(at.column + 1)});
        }
        layout_builder_close(&builder);
    }
    passdoku_layout *copy;
    assert_int_equal(layout_of_user(context, &copy, &builder), PASSDOKU_OK);
    return copy;
}

static bool hash_alike(const passdoku_layout *a, const passdoku_layout *b)
{
    uint8_t of_a[LAYOUT_HASH_SIZE], of_b[LAYOUT_HASH_SIZE];
    assert_true(layout_hash(of_a, a) && layout_hash(of_b, b));
    return memcmp(of_a, of_b, sizeof of_a) == 0;
}

TEST(a_layout_is_known_in_any_order_but_not_without_a_region)
{
    for (size_t i = 0; i < COUNT(boxes); i++)
        for (unsigned variant = 0; variant < VARIANT_OWN; variant++) {
            if (variant & VARIANT_JIGSAW || variant_check(context, boxes[i], variant))
                continue;
            passdoku_layout *layout = variant_layout(boxes[i], variant);
            passdoku_layout *same = jumbled(context, layout, -1),
                            *less = jumbled(context, layout, 1);
            assert_true(hash_alike(layout, same) && layouts_agree(layout, same));
            assert_int_equal(same->variant, variant);
            assert_int_equal(same->box.rows, boxes[i].rows);
            assert_false(hash_alike(layout, less) || layouts_agree(layout, less));
            assert_int_equal(less->variant, VARIANT_OWN);
            passdoku_layout_free(layout), passdoku_layout_free(same), passdoku_layout_free(less);
        }
}

TEST(the_shapes_have_their_cells_regions_and_squares)
{
    static const struct {
        unsigned variant;
        int cells, regions, squares;
    } shapes[] = {{0, 81, 27, 1},
                  {VARIANT_EXTRAS, 81, 27 + 2 + 9 + 4, 1},
                  {VARIANT_TWIN, 153, 2 * 27 - 1, 2},
                  {VARIANT_SAMURAI, 369, 5 * 27 - 4, 5},
                  {VARIANT_CORNERS, 45, 18 + 5, 0},
                  {VARIANT_CUBE, 729, 9 * 27 + 81, 9}};
    for (size_t i = 0; i < COUNT(shapes); i++) {
        passdoku_layout *layout = variant_layout((passdoku_box){3, 3}, shapes[i].variant);
        assert_int_equal(layout->cells, shapes[i].cells);
        assert_int_equal(layout->regions, shapes[i].regions);
        assert_int_equal(layout->squares, shapes[i].squares);
        passdoku_layout_free(layout);
    }
}

TEST(every_variant_that_passes_its_check_fits_the_limits)
{
    for (int h = 2; h <= MAX_SYMBOLS / 2; h++)
        for (int w = 2; h * w <= MAX_SYMBOLS; w++)
            for (uint64_t shapes = VARIANT_SHAPES; shapes;) {
                const unsigned shape = 1U << take_lowest(&shapes);
                const unsigned extras =
                    shape == VARIANT_CUBE || h * w == 6 ? 0 : VARIANT_DIAGONAL | VARIANT_DISJOINT;
                if (variant_check(context, (passdoku_box){h, w}, shape | extras))
                    continue;
                passdoku_layout *layout = variant_layout((passdoku_box){h, w}, shape | extras);
                assert_non_null(layout);
                passdoku_layout_free(layout);
            }
}

TEST(no_two_regions_of_a_variant_have_the_same_name)
{
    for (unsigned variant = 0; variant < VARIANT_OWN; variant++) {
        if (variant_check(context, (passdoku_box){3, 3}, variant))
            continue;
        passdoku_layout *layout = variant_layout((passdoku_box){3, 3}, variant);
        struct buffer all = {0}, name = {0};
        for (int region = 0; region < layout->regions; region++, name.size = 0) {
            buffer_add_char(&name, '<');
            name_region(&name, layout, region);
            buffer_add_char(&name, '>');
            if (strstr(buffer_string(&all), buffer_string(&name)))
                fail_msg("%s comes twice", buffer_string(&name));
            buffer_add(&all, name.bytes, name.size);
        }
        buffer_free(&all), buffer_free(&name);
        passdoku_layout_free(layout);
    }
}

static void assert_counts_add_up(const passdoku_layout *layout, passdoku_symmetry symmetry)
{
    static struct orbits orbits;
    uint16_t order[MAX_CELLS];
    bool sums[MAX_CELLS + 1] = {true};
    for (int cell = 0; cell < layout->cells; cell++)
        order[cell] = (uint16_t)cell;
    orbits_in_order(&orbits, layout, symmetry, order);
    for (int i = 0; i < orbits.count; i++)
        for (int sum = layout->cells, size = orbit_cells(&orbits, i, 1).count; sum >= size; sum--)
            sums[sum] |= sums[sum - size];
    for (int clues = 0; clues <= layout->cells + 1; clues++)
        assert_int_equal(symmetry_allows(layout, symmetry, clues), sums[clues]);
}

TEST(just_the_counts_that_orbits_add_up_to_are_allowed)
{
    static const unsigned shapes[] = {0, VARIANT_CORNERS, VARIANT_TWIN, VARIANT_CUBE};
    for (size_t i = 0; i < COUNT(boxes) * COUNT(shapes); i++) {
        const passdoku_box box = boxes[i / COUNT(shapes)];
        if (variant_check(context, box, shapes[i % COUNT(shapes)]))
            continue;
        passdoku_layout *layout = variant_layout(box, shapes[i % COUNT(shapes)]);
        for (passdoku_symmetry symmetry = PASSDOKU_SYMMETRY_NONE; symmetry < SYMMETRIES; symmetry++)
            if (symmetry_fits(layout, symmetry))
                assert_counts_add_up(layout, symmetry);
        passdoku_layout_free(layout);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_layout_is_known_in_any_order_but_not_without_a_region),
        RUN(the_shapes_have_their_cells_regions_and_squares),
        RUN(every_variant_that_passes_its_check_fits_the_limits),
        RUN(no_two_regions_of_a_variant_have_the_same_name),
        RUN(just_the_counts_that_orbits_add_up_to_are_allowed),
    };
    return cmocka_run_group_tests_name("grid/layout", tests, NULL, NULL);
}
