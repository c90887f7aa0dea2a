#include "sudoku/canon/disguise.h"
#include "sudoku/explain/canonical_labelling.h"
#include "sudoku/grid/variant_layout.h"
#include "support/sudoku.h"
#include "support/test.h"

/* The box, and then what each cell allows, in the canonical labelling. */
struct view {
    passdoku_box box;
    uint64_t allowed[MAX_CELLS];
};

static void view_relabelled(struct view *view, const passdoku_puzzle *puzzle)
{
    struct canonical_labelling labelling;
    find_canonical_labelling(&labelling, puzzle);
    *view = (struct view){labelling.box, {0}};
    for (int cell = 0; cell < puzzle->layout->cells; cell++)
        for (int symbol = 0; symbol < puzzle->layout->symbols; symbol++)
            if (puzzle_allows(puzzle, labelling.cells[cell]) & bit(labelling.symbols[symbol]))
                view->allowed[cell] |= bit(symbol);
}

static void assert_disguises_relabel_alike(passdoku_context *context, passdoku_puzzle puzzle)
{
    static struct view expected, found;
    view_relabelled(&expected, &puzzle);
    for (int round = 0; round < 4; round++) {
        uint8_t key[KEY_SIZE], cells[MAX_CELLS];
        uint64_t marks[MAX_CELLS];
        passdoku_transformation disguise;
        passdoku_layout *layout;
        test_random_bytes(key, sizeof key);
        disguise_draw(&disguise, key, puzzle.layout->box, 1);
        if (round % 2)
            passdoku_transpose(&disguise);
        assert_int_equal(transformed_layout(context, &layout, &disguise, puzzle.layout),
                         PASSDOKU_OK);
        const passdoku_puzzle image = transformed_puzzle(cells, marks, &disguise, puzzle, layout);
        view_relabelled(&found, &image);
        assert_int_equal(memcmp(&found, &expected, sizeof found), 0);
        passdoku_layout_free(layout);
    }
}

/* Makes the second half the image of the first: under a half turn, or else a transposition. */
static void make_symmetric(uint8_t *cells, int n, bool turned)
{
    for (int cell = 0; cell < n * n; cell++) {
        const int other = turned ? n * n - 1 - cell : cell % n * n + cell / n;
        if (other > cell)
            cells[other] = cells[cell] ? (uint8_t)(n + 1 - cells[cell]) : 0;
        else if (other == cell)
            cells[cell] = 0;
    }
}

TEST(all_disguises_have_one_labelling_with_or_without_marks_and_symmetries)
{
    static const passdoku_box boxes[] = {{2, 2}, {2, 3}, {4, 2}, {3, 3}, {3, 4}, {4, 4}, {2, 8}};
    for (int round = 0; round < 280; round++) {
        const passdoku_box box = round ? boxes[round % (int)COUNT(boxes)] : (passdoku_box){8, 8};
        passdoku_layout *layout = layout_new(box);
        uint8_t cells[MAX_CELLS];
        uint64_t marks[MAX_CELLS];
        random_puzzle(cells, box, round % 4 == 3 ? 0 : 30 + test_random(30));
        if (round % 4 == 1 || round % 4 == 2)
            make_symmetric(cells, layout->symbols, round % 4 == 1);
        for (int cell = 0; cell < layout->cells; cell++) {
            test_random_bytes((uint8_t *)&marks[cell], sizeof *marks);
            marks[cell] &= first_bits(layout->symbols);
        }
        assert_disguises_relabel_alike(
            context, (passdoku_puzzle){layout, cells, .marks = round % 4 == 3 ? marks : NULL});
        passdoku_layout_free(layout);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(all_disguises_have_one_labelling_with_or_without_marks_and_symmetries),
    };
    return cmocka_run_group_tests_name("explain/canonical_labelling", tests, NULL, NULL);
}
