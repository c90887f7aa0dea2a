/* A puzzle that is taken apart, and put together again. */
#include "base/buffer.h"
#include "support/test.h"

static const char csv[] = "# title: Monday\n1;0;0;0\n0;0;2;0\n0;3;0;0\n0;0;0;4\n";

static passdoku_puzzle *parsed(passdoku_context *context, const char *text)
{
    passdoku_puzzle *puzzle;
    assert_false(passdoku_parse(context, &puzzle, text));
    return puzzle;
}

static void write_as(passdoku_context *context, struct buffer *text, const passdoku_puzzle *puzzle,
                     passdoku_format format)
{
    assert_false(passdoku_write(context, buffer_writer(text), puzzle, format));
}

TEST(its_json_and_its_parts_give_it_back_as_it_came)
{
    struct buffer json = {0}, before = {0}, after = {0};
    passdoku_puzzle *puzzle = parsed(context, csv), *whole;
    write_as(context, &json, puzzle, PASSDOKU_FORMAT_JSON);
    passdoku_puzzle *like = parsed(context, buffer_string(&json));
    const passdoku_puzzle_parts parts = passdoku_puzzle_get_parts(puzzle);
    assert_false(passdoku_puzzle_of_parts(context, &whole, like, &parts, NULL));

    write_as(context, &before, puzzle, PASSDOKU_FORMAT_NONE);
    write_as(context, &after, whole, PASSDOKU_FORMAT_NONE);
    assert_non_null(strstr(buffer_string(&after), "0;3;0;0"));
    assert_string_equal(buffer_string(&after), buffer_string(&before));
    assert_string_equal(passdoku_puzzle_title(whole), "Monday");
    assert_true(passdoku_puzzle_box_assumed(whole));
    passdoku_puzzle_free(puzzle), passdoku_puzzle_free(like), passdoku_puzzle_free(whole);
    buffer_free(&json), buffer_free(&before), buffer_free(&after);
}

TEST(it_takes_other_cells_symbols_and_a_recipe)
{
    const uint8_t clues[16] = {2}, solution[16] = {2, 1, 3, 4, 3, 4, 1, 2, 1, 2, 4, 3, 4, 3, 2, 1};
    const uint64_t marks[16] = {0, 5};
    const passdoku_puzzle_parts parts = {clues, marks, solution, .recipe = "another"};
    passdoku_puzzle *like = parsed(context, csv), *puzzle;
    passdoku_symbols *symbols;
    assert_false(passdoku_symbols_parse(context, &symbols, "WORD"));
    assert_false(passdoku_puzzle_of_parts(context, &puzzle, like, &parts, symbols));
    passdoku_symbols_free(symbols);
    passdoku_puzzle_free(like);

    assert_int_equal(passdoku_puzzle_clue_count(puzzle), 1);
    assert_int_equal(passdoku_puzzle_marks(puzzle)[1], 5);
    assert_int_equal(passdoku_puzzle_solution(puzzle, 3), 4);
    assert_string_equal(passdoku_puzzle_symbol(puzzle, 3), "R");
    assert_string_equal(passdoku_puzzle_recipe(puzzle), "another");
    passdoku_puzzle_free(puzzle);
}

TEST(a_jigsaw_gets_back_the_name_that_its_regions_do_not_show)
{
    const uint8_t none[36] = {0};
    const passdoku_puzzle_parts parts = {none, .box = {3, 2}, .variant = "jigsaw"};
    passdoku_puzzle *like, *puzzle;
    assert_false(passdoku_puzzle_new(context, &like, 2, 3, none));
    assert_false(passdoku_puzzle_of_parts(context, &puzzle, like, &parts, NULL));
    assert_int_equal(passdoku_puzzle_get_parts(puzzle).box.rows, 3);
    assert_string_equal(passdoku_puzzle_get_parts(puzzle).variant, "jigsaw");
    passdoku_puzzle_free(like), passdoku_puzzle_free(puzzle);
}

TEST(parts_that_no_puzzle_has_are_refused)
{
    static const uint8_t none[16], five[16] = {5};
    static const uint64_t marks[16] = {16};
    static const struct {
        passdoku_puzzle_parts parts;
        const char *words;
    } cases[] = {
        {{.clues = five}, "r1c1 holds 5"},
        {{none, .marks = marks}, "the mark 5"},
        {{none, .solution = none}, "a solution has"},
        {{none, .box = {2, 2}, .variant = "diagonal"}, "other regions"},
        {{none, .box = {3, 3}, .variant = "jigsaw"}, "other regions"},
        {{none, .format = (passdoku_format)99}, "no such format"},
        {{none, .format = PASSDOKU_FORMAT_CSV}, "separator"},
        {{none, .empty = {'a', 'b', 'c'}}, "too long"},
    };
    passdoku_puzzle *like = parsed(context, csv), *puzzle;
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_failed(context,
                      passdoku_puzzle_of_parts(context, &puzzle, like, &cases[i].parts, NULL),
                      PASSDOKU_BAD_ARGUMENT, cases[i].words);
        assert_null(puzzle);
    }
    passdoku_puzzle_free(like);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(its_json_and_its_parts_give_it_back_as_it_came),
        RUN(it_takes_other_cells_symbols_and_a_recipe),
        RUN(a_jigsaw_gets_back_the_name_that_its_regions_do_not_show),
        RUN(parts_that_no_puzzle_has_are_refused),
    };
    return cmocka_run_group_tests_name("sudoku/grid/parts", tests, NULL, NULL);
}
