/* Tours as a caller of passdoku.h sees them. */
#include <stdlib.h>

#include "base/buffer.h"
#include "support/test.h"

static const passdoku_board small = {3, 4}, chess = {8, 8};
static const int squares[] = {8, 6, 0, 9, 7, 1, 10, 3, 5, 11, 2, 4};
static const uint8_t key[PASSDOKU_KEY_SIZE] = {7};

static passdoku_tour *route_of(passdoku_context *context, int length)
{
    passdoku_tour *route;
    assert_int_equal(passdoku_tour_new(context, &route, small, squares, length), PASSDOKU_OK);
    return route;
}

static passdoku_tour_file *file_of(passdoku_context *context, const char *text)
{
    FILE *stream = fmemopen((char *)text, strlen(text), "r");
    passdoku_tour_file *file;
    assert_int_equal(passdoku_tour_file_new(context, &file, passdoku_file_reader(stream)),
                     PASSDOKU_OK);
    fclose(stream);
    return file;
}

/* The caller frees it. */
static char *text_of(passdoku_context *context, const passdoku_tour *tour,
                     const passdoku_hidden_text *hidden, passdoku_tour_style style)
{
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    const passdoku_writer out = passdoku_file_writer(stream);
    assert_int_equal(hidden ? passdoku_hidden_text_write(context, out, hidden, tour, &style)
                            : passdoku_tour_write(context, out, tour, &style),
                     PASSDOKU_OK);
    fclose(stream);
    return text;
}

TEST(boards_and_squares_have_names)
{
    passdoku_board board;
    char name[PASSDOKU_SQUARE_NAME_SIZE];
    int square;
    assert_true(passdoku_board_parse(&board, "5x30") && board.rows == 5 && board.columns == 30);
    assert_string_equal(passdoku_square_name(name, board, 31), "r2c2");
    assert_string_equal(passdoku_square_name(name, chess, 36), "e4");
    assert_string_equal(passdoku_square_name(name, chess, 64), "");
    assert_string_equal(passdoku_square_name(name, (passdoku_board){0}, 0), "");
    assert_true(passdoku_square_parse(&square, chess, "r5c5") && square == 36);
    assert_true(passdoku_square_parse(&square, chess, "e9") && square == PASSDOKU_NO_SQUARE);
    assert_false(passdoku_square_parse(&square, chess, "e4 "));
    assert_false(passdoku_board_parse(&board, "5x"));
    assert_failed(context, passdoku_tour_exists(context, (passdoku_board){8, 0}, false, 0),
                  PASSDOKU_BAD_ARGUMENT, "1 to 2000");
    assert_failed(context, passdoku_tour_exists(context, chess, false, 64), PASSDOKU_BAD_ARGUMENT,
                  "no square 64");
}

TEST(a_route_gets_hints_and_is_finished)
{
    passdoku_tour *route = route_of(context, 1);
    passdoku_knight_move moves[PASSDOKU_KNIGHT_MOVES];
    int count;
    const char *summary;
    assert_int_equal(passdoku_tour_next_moves(context, moves, &count, route), PASSDOKU_OK);
    assert_int_equal(count, 2);
    assert_true(moves[0].square == 6 && moves[0].onward == 1);
    assert_true(moves[1].square == 1 && moves[1].onward == 2);
    assert_failed(context, passdoku_tour_summary(context, &summary, route), PASSDOKU_NO_TOUR,
                  "visits 1 of");
    assert_failed(context, passdoku_tour_finish(context, route, true), PASSDOKU_NO_TOUR,
                  "no closed tour");
    assert_int_equal(passdoku_tour_length(route), 1);
    assert_int_equal(passdoku_tour_finish(context, route, false), PASSDOKU_OK);
    assert_int_equal(passdoku_tour_check_whole(context, route, false), PASSDOKU_OK);
    passdoku_tour_free(route);

    route = route_of(context, 12);
    assert_int_equal(passdoku_tour_summary(context, &summary, route), PASSDOKU_OK);
    assert_string_equal(summary, "open tour of 3x4, from a1 to a2");
    passdoku_tour_free(route);
    assert_failed(context, passdoku_tour_new(context, &route, small, (int[]){0, 1}, 2),
                  PASSDOKU_NO_TOUR, "not a knight's move");
    assert_null(route);
}

TEST(a_recipe_is_the_same_as_a_line_and_in_parts)
{
    passdoku_tour_recipe recipe = {chess, 3, true, 36};
    passdoku_tour *one, *other;
    const char *line;
    assert_int_equal(passdoku_tour_recipe_spell(context, &line, &recipe), PASSDOKU_OK);
    assert_string_equal(line, "passdoku/1 tour board=8x8 number=3 closed=yes start=r5c5");
    assert_int_equal(passdoku_tour_generate(context, &one, key, line), PASSDOKU_OK);
    assert_int_equal(passdoku_tour_of_key(context, &other, key, &recipe), PASSDOKU_OK);
    assert_memory_equal(passdoku_tour_squares(one, NULL, NULL),
                        passdoku_tour_squares(other, NULL, NULL), 64 * sizeof(int));
    assert_true(passdoku_tour_is_closed(one));
    passdoku_tour_free(one);
    passdoku_tour_free(other);

    recipe.number = 0;
    assert_failed(context, passdoku_tour_of_key(context, &one, key, &recipe), PASSDOKU_BAD_ARGUMENT,
                  "from 1");
    assert_null(one);
}

/* This one is large enough to be written in parts. */
TEST(every_format_is_read_back)
{
    passdoku_tour *tour, *again;
    assert_int_equal(passdoku_tour_find(context, &tour, 150, 160, false, NULL, 0), PASSDOKU_OK);
    passdoku_tour_style style = {0};
    for (; style.format <= PASSDOKU_TOUR_JSON; style.format++) {
        char *text = text_of(context, tour, NULL, style);
        passdoku_tour_file *file = file_of(context, text);
        assert_int_equal(passdoku_tour_read(context, &again, file, NULL), PASSDOKU_OK);
        assert_int_equal(passdoku_tour_board(again).columns, 160);
        assert_memory_equal(passdoku_tour_squares(again, NULL, NULL),
                            passdoku_tour_squares(tour, NULL, NULL), sizeof(int) * 150 * 160);
        assert_false(passdoku_tour_file_more(file));
        passdoku_tour_free(again);
        passdoku_tour_file_free(file);
        free(text);
    }
    assert_failed(context, passdoku_tour_write(context, passdoku_file_writer(stdout), tour, &style),
                  PASSDOKU_BAD_ARGUMENT, "no format 4");
    passdoku_tour_free(tour);
}

TEST(reading_goes_on_after_a_wrong_move_and_knows_its_line)
{
    passdoku_tour_file *file =
        file_of(context, "{\"rows\":3,\"columns\":4,\"moves\":[\"a1\",\"a2\"]}\n"
                         "{\"rows\":3,\"columns\":4,\"moves\":[\"a1\",\"c2\"]}\n"
                         "\nb3 nonsense\n");
    passdoku_tour *route;
    assert_failed(context, passdoku_tour_read(context, &route, file, NULL), PASSDOKU_NO_TOUR,
                  "move 2, from a1 to a2");
    assert_null(route);
    assert_int_equal(passdoku_tour_read(context, &route, file, NULL), PASSDOKU_OK);
    assert_int_equal(passdoku_tour_length(route), 2);
    passdoku_tour_free(route);
    assert_failed(
        context,
        passdoku_tour_read(context, &route, file, &(passdoku_tour_expected){.board = {-1, 4}}),
        PASSDOKU_BAD_ARGUMENT, "1 to 2000");
    assert_failed(context, passdoku_tour_read(context, &route, file, NULL), PASSDOKU_BAD_ARGUMENT,
                  "\"nonsense\" is no square");
    assert_int_equal(passdoku_tour_file_line(file), 4);
    passdoku_tour_file_free(file);
}

TEST(one_route_is_read_or_the_line_is_named)
{
#define ROUTE "{\"rows\":3,\"columns\":4,\"moves\":[\"a1\",\"c2\"]}\n"
    static const char *const faults[][2] = {{ROUTE ROUTE, "line 2: this is a second route"},
                                            {"a1\nb3 nonsense\n", "line 2: \"nonsense\""}};
    passdoku_tour *route;
    struct span text = span_of_string(ROUTE);
    assert_false(passdoku_tour_read_one(context, &route, span_reader(&text), NULL));
    assert_int_equal(passdoku_tour_length(route), 2);
    passdoku_tour_free(route);
    for (size_t i = 0; i < COUNT(faults); i++) {
        text = span_of_string(faults[i][0]);
        assert_failed(context, passdoku_tour_read_one(context, &route, span_reader(&text), NULL),
                      PASSDOKU_BAD_ARGUMENT, faults[i][1]);
        assert_null(route);
    }
}

TEST(a_hidden_text_is_revealed_by_the_recipe_that_it_names)
{
    const char *recipe = "passdoku/1 tour board=3x4 number=1", *revealed;
    const passdoku_key_settings settings = {.key_check = "1a2b"};
    passdoku_tour *tour;
    passdoku_hidden_text *hidden;
    passdoku_text_board *board;
    assert_int_equal(passdoku_tour_generate(context, &tour, key, recipe), PASSDOKU_OK);
    assert_int_equal(passdoku_hidden_text_new(context, &hidden, small, "Meet me at noon", false),
                     PASSDOKU_OK);
    assert_true(passdoku_hidden_text_lost_spaces(hidden));
    assert_string_equal(passdoku_hidden_text_piece(hidden, 4), "m");
    assert_string_equal(passdoku_hidden_text_piece(hidden, -1), "");

    char *text = text_of(context, tour, hidden, (passdoku_tour_style){.key_settings = &settings});
    passdoku_tour_file *file = file_of(context, text);
    assert_int_equal(passdoku_text_board_read(context, &board, file, (passdoku_board){0}),
                     PASSDOKU_OK);
    assert_string_equal(passdoku_text_board_recipe(board), recipe);
    assert_string_equal(passdoku_text_board_key_check(board), "1a2b");
    assert_int_equal(passdoku_text_board_reveal(context, &revealed, board, tour, false),
                     PASSDOKU_OK);
    assert_string_equal(revealed, "Meetmeatnoon");
    passdoku_hidden_text_free(hidden);

    assert_int_equal(passdoku_hidden_text_new(context, &hidden, chess, "Meet me at noon", false),
                     PASSDOKU_OK);
    assert_failed(
        context,
        passdoku_hidden_text_write(context, passdoku_file_writer(stdout), hidden, tour, NULL),
        PASSDOKU_BAD_ARGUMENT, "larger board");
    passdoku_tour_free(tour);
    assert_int_equal(passdoku_tour_find(context, &tour, 8, 8, false, NULL, 0), PASSDOKU_OK);
    assert_failed(context, passdoku_text_board_reveal(context, &revealed, board, tour, false),
                  PASSDOKU_NO_TOUR, "8x8, not 3x4");
    passdoku_tour_free(tour);
    passdoku_hidden_text_free(hidden);
    passdoku_text_board_free(board);
    passdoku_tour_file_free(file);
    free(text);
}

TEST(tours_are_counted_in_decimal)
{
    const char *directed, *undirected;
    assert_int_equal(passdoku_count_tours(context, &directed, &undirected, (passdoku_board){5, 5},
                                          false, UINT64_MAX),
                     PASSDOKU_OK);
    assert_string_equal(directed, "1728");
    assert_string_equal(undirected, "864");
    assert_failed(context,
                  passdoku_count_tours(context, &directed, &undirected, (passdoku_board){0, 5},
                                       false, UINT64_MAX),
                  PASSDOKU_BAD_ARGUMENT, "1 to 2000");
}

static bool starts_with_recipe(void *user, const uint8_t *bytes, size_t size)
{
    (void)user;
    return size > 9 && memcmp(bytes, "# recipe:", 9) == 0;
}

TEST(finishing_a_whole_tour_changes_nothing)
{
    const passdoku_writer out = {starts_with_recipe, NULL};
    const int trapped[] = {10, 25, 35, 29, 12, 2, 17, 0};
    passdoku_tour *tour;
    assert_false(passdoku_tour_find(context, &tour, 8, 8, false, trapped, COUNT(trapped)));
    const int taken_back = passdoku_tour_taken_back(tour, NULL);
    assert_false(passdoku_tour_finish(context, tour, false));
    assert_true(taken_back > 0 && passdoku_tour_taken_back(tour, NULL) == taken_back);
    passdoku_tour_free(tour);

    assert_false(passdoku_tour_generate(context, &tour, (uint8_t[PASSDOKU_KEY_SIZE]){0},
                                        "passdoku/1 tour board=8x8 number=1"));
    assert_false(passdoku_tour_finish(context, tour, false));
    assert_false(passdoku_tour_write(context, out, tour, NULL));

    const passdoku_tour_style style = {.key_settings =
                                           &(passdoku_key_settings){.key_check = "1\n2"}};
    assert_failed(context, passdoku_tour_write(context, out, tour, &style), PASSDOKU_BAD_ARGUMENT,
                  "four hex digits");
    passdoku_tour_free(tour);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(boards_and_squares_have_names),
        RUN(a_route_gets_hints_and_is_finished),
        RUN(a_recipe_is_the_same_as_a_line_and_in_parts),
        RUN(every_format_is_read_back),
        RUN(reading_goes_on_after_a_wrong_move_and_knows_its_line),
        RUN(one_route_is_read_or_the_line_is_named),
        RUN(a_hidden_text_is_revealed_by_the_recipe_that_it_names),
        RUN(tours_are_counted_in_decimal),
        RUN(finishing_a_whole_tour_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
