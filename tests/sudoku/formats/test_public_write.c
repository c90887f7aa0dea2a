/* The writers, as a caller of passdoku.h has them. */
#include "passdoku.h"
#include "support/parsed.h"
#include "support/test.h"

#define LINE "1..4.4.2.1..4..1"

static char text[4096];

static bool append(void *user, const uint8_t *bytes, size_t size)
{
    (void)user;
    const size_t end = strlen(text);
    assert_true(end + size < sizeof text);
    memcpy(text + end, bytes, size);
    text[end + size] = '\0';
    return true;
}

static passdoku_writer fresh(void)
{
    *text = '\0';
    return (passdoku_writer){append, NULL};
}

static void assert_written(passdoku_context *context, const passdoku_puzzle *puzzle,
                           passdoku_write_options options, const char *expected)
{
    assert_int_equal(passdoku_write_puzzle(context, fresh(), puzzle, &options), PASSDOKU_OK);
    assert_string_equal(text, expected);
}

static void assert_refused(passdoku_context *context, const passdoku_puzzle *puzzle,
                           passdoku_write_options options, const char *words)
{
    assert_failed(context, passdoku_write_puzzle(context, fresh(), puzzle, &options),
                  PASSDOKU_BAD_ARGUMENT, words);
    assert_string_equal(text, "");
}

TEST(a_title_goes_along_only_where_it_is_at_home)
{
    passdoku_puzzle *puzzle = parsed(context, "# title: Monday\n" LINE "\n");
    assert_string_equal(passdoku_puzzle_title(puzzle), "Monday");
    assert_null(passdoku_puzzle_id(puzzle));
    assert_string_equal(passdoku_format_name(passdoku_puzzle_format(puzzle)), "line");
    assert_written(context, puzzle, (passdoku_write_options){0}, "# title: Monday\n" LINE "\n");
    assert_written(context, puzzle, (passdoku_write_options){.bare = true}, LINE "\n");
    assert_written(context, puzzle, (passdoku_write_options){.format = PASSDOKU_FORMAT_CSV},
                   "1,,,4\n,4,,2\n,1,,\n4,,,1\n");
    assert_written(context, puzzle, (passdoku_write_options){.format = PASSDOKU_FORMAT_JSON},
                   "{\"title\":\"Monday\",\"size\":4,\"clues\":7,"
                   "\"puzzle\":[1,0,0,4,0,4,0,2,0,1,0,0,4,0,0,1],\"mask\":\"9549\"}\n");
    passdoku_puzzle_free(puzzle);
}

TEST(the_options_choose_the_cells_and_symbols)
{
    static const uint8_t solution[] = {1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1};
    passdoku_puzzle *puzzle = parsed(context, LINE);
    passdoku_symbols *symbols;
    assert_int_equal(passdoku_symbols_parse(context, &symbols, "WORD"), PASSDOKU_OK);
    assert_written(context, puzzle, (passdoku_write_options){.show = PASSDOKU_SHOW_MASK},
                   "1001010101001001\n");
    assert_written(context, puzzle, (passdoku_write_options){.format = PASSDOKU_FORMAT_HEX},
                   "9549\n");
    assert_written(context, puzzle,
                   (passdoku_write_options){
                       .show = PASSDOKU_SHOW_SOLUTION, .symbols = symbols, .solution = solution},
                   "WORDRDWOOWDRDROW\n");
    passdoku_symbols_free(symbols);
    passdoku_puzzle_free(puzzle);
}

TEST(a_style_stays_if_that_is_asked_for)
{
    static const char source[] = "1;0;0;4\n0;4;0;2\n0;1;0;0\n4;0;0;1\n";
    passdoku_puzzle *puzzle = parsed(context, source);
    assert_written(context, puzzle,
                   (passdoku_write_options){PASSDOKU_FORMAT_CSV, .keep_style = true}, source);
    passdoku_puzzle_free(puzzle);
}

TEST(a_file_has_its_head_and_foot)
{
    passdoku_puzzle *puzzle;
    assert_int_equal(passdoku_puzzle_new(context, &puzzle, 3, 3, (uint8_t[81]){7}), PASSDOKU_OK);
    assert_int_equal(passdoku_write(context, fresh(), puzzle, PASSDOKU_FORMAT_OPENSUDOKU),
                     PASSDOKU_OK);
    assert_memory_equal(text, "<?xml", 5);
    assert_non_null(strstr(text, "data=\"7000"));
    assert_string_equal(strstr(text, "\"/>"), "\"/>\n</opensudoku>\n");
    assert_string_equal(passdoku_format_joint(PASSDOKU_FORMAT_CSV, PASSDOKU_FORMAT_LINE), "\n");
    assert_string_equal(passdoku_format_joint(PASSDOKU_FORMAT_LINE, PASSDOKU_FORMAT_LINE), "");
    passdoku_puzzle_free(puzzle);
}

TEST(a_file_refuses_options_that_it_would_ignore)
{
    passdoku_puzzle *puzzle = parsed(context, ".1.....3...2.4..");
    passdoku_symbols *word;
    assert_false(passdoku_symbols_parse(context, &word, "WORD"));
    const struct {
        passdoku_write_options options;
        const char *words;
    } cases[] = {
        {{PASSDOKU_FORMAT_JSON, .symbols = word}, "symbols"},
        {{PASSDOKU_FORMAT_CSV, PASSDOKU_SHOW_MASK, .symbols = word}, "symbols"},
        {{PASSDOKU_FORMAT_HEX, .show = PASSDOKU_SHOW_SOLUTION}, "only a mask"},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_failed(context, passdoku_write_file(context, fresh(), puzzle, &cases[i].options),
                      PASSDOKU_BAD_ARGUMENT, cases[i].words);
    passdoku_symbols_free(word);
    passdoku_puzzle_free(puzzle);
}

TEST(a_file_can_hide_the_solution)
{
    passdoku_puzzle *puzzle = parsed(context, "{\"puzzle\": [1,0,0,4,0,4,0,2,0,1,0,0,4,0,0,1],"
                                              " \"solution\": [1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1]}");
    for (int hides = 0; hides < 2; hides++) {
        const passdoku_write_options options = {.hides_solution = hides};
        assert_false(passdoku_write_file(context, fresh(), puzzle, &options));
        assert_int_equal(!strstr(text, "solution"), hides);
    }
    passdoku_puzzle_free(puzzle);
}

TEST(a_recipe_comes_with_its_key_settings)
{
    passdoku_key_settings settings;
    passdoku_puzzle *puzzle = parsed(context, "# recipe: passdoku/1 sudoku box=2x2 number=1\n"
                                              "# salt: 'Week 1'\n# kdf-passes: 2\n" LINE);
    assert_string_equal(passdoku_puzzle_recipe(puzzle), "passdoku/1 sudoku box=2x2 number=1");
    assert_true(passdoku_puzzle_key_settings(puzzle, &settings));
    assert_string_equal(settings.salt, "Week 1");
    assert_int_equal(settings.kdf.passes, 2);
    passdoku_puzzle_free(puzzle);

    puzzle = parsed(context, "# salt: 'Week 1'\n# kdf-passes: two\n" LINE);
    assert_false(passdoku_puzzle_key_settings(puzzle, &settings));
    assert_null(settings.salt);
    passdoku_puzzle_free(puzzle);
}

TEST(a_loss_names_what_a_parser_needs)
{
    passdoku_layout *layout;
    passdoku_puzzle *puzzle;
    passdoku_loss loss;
    assert_int_equal(passdoku_layout_new(context, &layout, (passdoku_box){3, 2}, "diagonal"),
                     PASSDOKU_OK);
    assert_int_equal(
        passdoku_puzzle_of_layout(context, &puzzle, layout, (uint8_t[36]){1}, NULL, NULL),
        PASSDOKU_OK);
    passdoku_write_options options = {.format = PASSDOKU_FORMAT_LINE};
    assert_int_equal(passdoku_write_loss(context, &loss, puzzle, &options), PASSDOKU_OK);
    assert_string_equal(loss.variant, "diagonal");
    assert_int_equal(loss.box.rows, 3);
    assert_null(loss.symbols);
    options.format = PASSDOKU_FORMAT_JSON;
    assert_int_equal(passdoku_write_loss(context, &loss, puzzle, &options), PASSDOKU_OK);
    assert_null(loss.variant);
    passdoku_puzzle_free(puzzle);
    passdoku_layout_free(layout);
}

TEST(no_options_are_zeros)
{
    passdoku_puzzle *puzzle = parsed(context, LINE);
    passdoku_loss loss;
    assert_int_equal(passdoku_write_check(context, puzzle, NULL), PASSDOKU_OK);
    assert_int_equal(passdoku_write_loss(context, &loss, puzzle, NULL), PASSDOKU_OK);
    assert_int_equal(passdoku_write_puzzle(context, fresh(), puzzle, NULL), PASSDOKU_OK);
    assert_string_equal(text, LINE "\n");
    passdoku_puzzle_free(puzzle);
}

TEST(marks_beyond_one_digit_are_lost_rather_than_run_together)
{
    const uint64_t marks[100] = {[1] = 1 << 0 | 1 << 9};
    passdoku_layout *layout;
    passdoku_puzzle *puzzle;
    passdoku_loss loss;
    assert_int_equal(passdoku_layout_new(context, &layout, (passdoku_box){2, 5}, NULL),
                     PASSDOKU_OK);
    assert_int_equal(
        passdoku_puzzle_of_layout(context, &puzzle, layout, (uint8_t[100]){10}, marks, NULL),
        PASSDOKU_OK);
    assert_int_equal(passdoku_write_loss(context, &loss, puzzle, NULL), PASSDOKU_OK);
    assert_true(loss.marks);
    assert_int_equal(passdoku_write(context, fresh(), puzzle, PASSDOKU_FORMAT_GRID), PASSDOKU_OK);
    passdoku_puzzle_free(puzzle);
    puzzle = parsed(context, text);
    assert_int_equal(passdoku_puzzle_clue(puzzle, 0), 10);
    assert_int_equal(passdoku_puzzle_clue_count(puzzle), 1);
    passdoku_puzzle_free(puzzle);
    passdoku_layout_free(layout);
}

TEST(a_placeholder_needs_a_format)
{
    passdoku_collection *collection;
    assert_int_equal(passdoku_collection_new(context, &collection), PASSDOKU_OK);
    assert_int_equal(passdoku_collection_add_error(context, collection, 3, "no"), PASSDOKU_OK);
    const passdoku_entry *entry = passdoku_collection_entry(collection, 0);
    assert_int_equal(passdoku_write_placeholder(context, fresh(), entry, PASSDOKU_FORMAT_CSV, true),
                     PASSDOKU_OK);
    assert_string_equal(text, "# nothing for line 3\n");
    assert_failed(context, passdoku_write_placeholder(context, fresh(), entry, 99, true),
                  PASSDOKU_BAD_ARGUMENT, "no format 99");
    passdoku_collection_free(collection);
}

TEST(bad_options_are_refused)
{
    passdoku_puzzle *puzzle = parsed(context, LINE);
    assert_refused(context, puzzle, (passdoku_write_options){.format = 99}, "no format 99");
    assert_refused(context, puzzle, (passdoku_write_options){.show = 3}, "show the puzzle");
    assert_refused(context, puzzle, (passdoku_write_options){.format = PASSDOKU_FORMAT_LINK},
                   "no size 4");
    assert_refused(context, puzzle,
                   (passdoku_write_options){PASSDOKU_FORMAT_SOLO, .show = PASSDOKU_SHOW_MASK},
                   "no mask");
    assert_refused(context, puzzle, (passdoku_write_options){.show = PASSDOKU_SHOW_SOLUTION},
                   "not been solved");
    passdoku_puzzle_free(puzzle);

    assert_int_equal(passdoku_puzzle_new(context, &puzzle, 3, 3, (uint8_t[81]){0}), PASSDOKU_OK);
    for (int cell = 0; cell < 81; cell++) {
        uint8_t solution[81];
        memset(solution, 9, sizeof solution);
        solution[cell] = (uint8_t[]){0, 10, 255}[cell % 3];
        assert_refused(context, puzzle, (passdoku_write_options){.solution = solution}, "1 to 9");
    }
    passdoku_puzzle_free(puzzle);
    assert_null(passdoku_format_name(PASSDOKU_FORMAT_SUDOKUPAD + 1));
    assert_failed(context, passdoku_format_check(context, PASSDOKU_FORMAT_LINK, 0, true),
                  PASSDOKU_BAD_ARGUMENT, "variant");
}

TEST(a_loss_is_put_into_words)
{
    static const struct {
        passdoku_loss loss;
        const char *words;
    } cases[] = {
        {{0}, ""},
        {{.marks = true}, "this format leaves out the pencil marks"},
        {{.pieces = true, .variant = "jigsaw"},
         "this format leaves out the jigsaw's pieces; grid and json have them"},
        {{.regions = true}, "this format leaves out its layout, which has no name; json has it"},
        {{.marks = true, .box = {3, 2}},
         "this format does not show the box 3x2, which its reader must be told; it also leaves out "
         "the pencil marks"},
        {{.variant = "diagonal", .symbols = "WORD", .box = {2, 2}},
         "this format does not show the variant diagonal, the box 2x2 or the symbols WORD, which "
         "its reader must be told"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *words;
        assert_false(passdoku_loss_text(context, &words, &cases[i].loss));
        assert_string_equal(words, cases[i].words);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_title_goes_along_only_where_it_is_at_home),
        RUN(the_options_choose_the_cells_and_symbols),
        RUN(a_style_stays_if_that_is_asked_for),
        RUN(a_file_has_its_head_and_foot),
        RUN(a_file_refuses_options_that_it_would_ignore),
        RUN(a_file_can_hide_the_solution),
        RUN(a_recipe_comes_with_its_key_settings),
        RUN(a_loss_names_what_a_parser_needs),
        RUN(no_options_are_zeros),
        RUN(marks_beyond_one_digit_are_lost_rather_than_run_together),
        RUN(a_placeholder_needs_a_format),
        RUN(bad_options_are_refused),
        RUN(a_loss_is_put_into_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
