/* Graphs and canonical forms share no code, so each tests the other. */
#include "sudoku/canon/minlex.h"
#include "sudoku/canon/transformation.h"
#include "sudoku/grid/variant_layout.h"
#include "support/sudoku.h"
#include "support/test.h"

static bool keeps_boxes(const passdoku_transformation *way, passdoku_box box)
{
    const int n = box_symbols(box);
    return stray_line(way->lines[ROWS], n, box.rows) < 0 &&
           stray_line(way->lines[COLUMNS], n, box.columns) < 0;
}

/* If they are the same, it checks the way from one to the other. */
static bool are_same(passdoku_context *context, passdoku_puzzle a, passdoku_puzzle b)
{
    passdoku_sameness sameness;
    passdoku_transformation *way;
    assert_int_equal(passdoku_compare(context, &sameness, &way, &a, &b), PASSDOKU_OK);
    if (sameness != PASSDOKU_SAME)
        return false;

    passdoku_puzzle *image;
    assert_int_equal(passdoku_transform(context, &image, way, &a), PASSDOKU_OK);
    assert_int_equal(image->layout->box.rows, b.layout->box.rows);
    assert_true(keeps_boxes(way, image->layout->box));
    assert_memory_equal(image->clues, b.clues, (size_t)image->layout->cells);
    passdoku_puzzle_free(image);
    passdoku_transformation_free(way);
    return true;
}

static void keep_clues(uint8_t *cells, passdoku_box box, int clues)
{
    random_grid(cells, box);
    for (int cell = 0, left = box_grid_cells(box); left > 0; cell++, left--)
        if ((int)test_random((uint32_t)left) < clues)
            clues--;
        else
            cells[cell] = 0;
}

/* With so few clues, or so few gaps, two random puzzles are often the same. */
TEST(puzzles_are_the_same_just_if_their_forms_are_equal)
{
    static const passdoku_box boxes[] = {{2, 2}, {2, 3}, {4, 2}, {3, 3}};
    for (const passdoku_box *box = boxes; box < boxes + COUNT(boxes); box++) {
        passdoku_layout *layout = layout_new(*box), *turned = layout_new(box_transposed(*box));
        int verdicts[2] = {0};
        for (int round = 0; round < 300; round++) {
            const int clues = round % 6 ? round % 6 - 1 : layout->cells - round % 4;
            uint8_t a[MINLEX_CELLS], b[MINLEX_CELLS], form_a[MINLEX_CELLS], form_b[MINLEX_CELLS];
            const passdoku_layout *other = test_random(2) ? layout : turned;
            keep_clues(a, layout->box, clues);
            keep_clues(b, other->box, clues);
            minlex(form_a, a, layout->box);
            minlex(form_b, b, other->box);
            const bool equal = memcmp(form_a, form_b, (size_t)layout->cells) == 0;
            assert_int_equal(are_same(context, (passdoku_puzzle){layout, .clues = a},
                                      (passdoku_puzzle){other, .clues = b}),
                             equal);
            verdicts[equal]++;
        }
        assert_true(verdicts[false] > 50 && verdicts[true] > 50);
        passdoku_layout_free(layout);
        passdoku_layout_free(turned);
    }
}

TEST(an_empty_grid_and_one_full_of_clashes_are_compared_at_any_size)
{
    static const passdoku_box boxes[] = {{2, 2}, {5, 3}, {8, 8}};
    for (const passdoku_box *box = boxes; box < boxes + COUNT(boxes); box++) {
        passdoku_layout *layout = layout_new(*box);
        uint8_t a[MAX_CELLS] = {0}, b[MAX_CELLS] = {0};
        const passdoku_puzzle first = {layout, .clues = a}, second = {layout, .clues = b};
        assert_true(are_same(context, first, second));
        memset(a, 1, sizeof a);
        memset(b, 2, sizeof b);
        assert_true(are_same(context, first, second));
        b[0] = 1;
        assert_false(are_same(context, first, second));
        passdoku_layout_free(layout);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(puzzles_are_the_same_just_if_their_forms_are_equal),
        RUN(an_empty_grid_and_one_full_of_clashes_are_compared_at_any_size),
    };
    return cmocka_run_group_tests_name("canon/sameness", tests, NULL, NULL);
}
