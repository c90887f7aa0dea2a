/* A key's tours exist wherever they should, and are varied. The vectors pin which they are. */
#include <stdlib.h>

#include "support/knight.h"
#include "support/test.h"
#include "tour/tour.h"

static passdoku_tour *draw(passdoku_context *context, passdoku_tour_recipe recipe)
{
    static const uint8_t key[PASSDOKU_KEY_SIZE] = {7};
    passdoku_tour *tour;
    assert_int_equal(passdoku_tour_of_key(context, &tour, key, &recipe), PASSDOKU_OK);
    assert_true(is_tour(recipe.board.rows, recipe.board.columns, recipe.closed, tour->squares));
    assert_true(recipe.start == NO_SQUARE || tour->squares[0] == recipe.start);
    return tour;
}

static void draw_if_possible(passdoku_context *context, passdoku_board board, bool closed,
                             int start)
{
    if (passdoku_tour_exists(context, board, closed, start))
        return;
    passdoku_tour *tour = draw(context, (passdoku_tour_recipe){board, 1, closed, start});
    passdoku_tour_free(tour);
}

TEST(every_board_up_to_30)
{
    for (int rows = 1; rows <= 30; rows++)
        for (int columns = 1; columns <= 30; columns++)
            draw_if_possible(context, (passdoku_board){rows, columns},
                             MIN(rows, columns) != 4 && test_random(2) && rows * columns % 2 == 0 &&
                                 rows * columns >= 30,
                             NO_SQUARE);
}

TEST(every_start_up_to_9)
{
    for (int rows = 1; rows <= 9; rows++)
        for (int columns = 1; columns <= 9; columns++)
            for (int start = 0; start < rows * columns; start++)
                draw_if_possible(context, (passdoku_board){rows, columns}, false, start);
}

/* For each square, the set of the moves to the squares before and after it. The caller frees. */
static uint8_t *links_of(const passdoku_tour *tour)
{
    uint8_t *links = calloc((size_t)tour->count, 1);
    for (int i = 0; links && i < tour->count - !passdoku_tour_is_closed(tour); i++) {
        const int from = tour->squares[i], to = tour->squares[(i + 1) % tour->count];
        links[from] |= only(move_between(tour->board, from, to));
        links[to] |= only(move_between(tour->board, to, from));
    }
    return links;
}

static int count_different(passdoku_context *context, passdoku_board board, int draws)
{
    uint8_t *seen[300];
    int different = 0;
    for (int number = 1; number <= draws; number++) {
        passdoku_tour *tour =
            draw(context, (passdoku_tour_recipe){board, (uint64_t)number, true, 0});
        int i = 0;
        seen[different] = links_of(tour);
        while (memcmp(seen[i], seen[different], (size_t)tour->count) != 0)
            i++;
        if (i == different)
            different++;
        else
            free(seen[different]);
        passdoku_tour_free(tour);
    }
    for (int i = 0; i < different; i++)
        free(seen[i]);
    return different;
}

/* 5x6 has 8 closed tours and 3x10 has 16. */
TEST(all_tours_of_small_boards_turn_up_and_none_of_a_chessboard_repeats)
{
    assert_int_equal(count_different(context, (passdoku_board){5, 6}, 600), 8);
    assert_int_equal(count_different(context, (passdoku_board){3, 10}, 300), 16);
    assert_int_equal(count_different(context, DEFAULT_BOARD, 300), 300);
}

/* The most that the inner squares have links like those so far off, over all shifts up to 16. */
static double likeness(const passdoku_tour *tour)
{
    const int side = tour->board.columns, span = side - 50;
    uint8_t *links = links_of(tour);
    int most = 0;
    for (int down = 0; down <= 16; down++)
        for (int right = down ? -16 : 1; right <= 16; right++) {
            int alike = 0;
            for (int i = 0; i < span * span; i++) {
                const int square = (25 + i / span) * side + 25 + i % span;
                alike += links[square] == links[square + down * side + right];
            }
            most = MAX(most, alike);
        }
    free(links);
    return (double)most / (span * span);
}

/* Two of eight moves can be chosen in 28 ways, so chance alone gives 0.036. */
TEST(no_shift_brings_a_pattern_back_as_it_does_without_a_key)
{
    const passdoku_board board = {120, 120};
    passdoku_tour *tour = draw(context, (passdoku_tour_recipe){board, 1, true, NO_SQUARE});
    assert_true(likeness(tour) < 0.06);
    passdoku_tour_free(tour);
    assert_int_equal(passdoku_tour_find(context, &tour, board.rows, board.columns, true, NULL, 0),
                     PASSDOKU_OK);
    assert_true(likeness(tour) > 0.5);
    passdoku_tour_free(tour);
}

TEST(a_wrong_recipe_is_refused_with_the_cause)
{
    static const struct {
        const char *line, *words;
    } cases[] = {
        {"passdoku/1 sudoku box=3x3 number=1", "a tour's recipe has a board"},
        {"passdoku/1 tour board=8 number=1 start=e4 closed=yes",
         "write \"passdoku/1 tour board=8x8 number=1 closed=yes start=r5c5\""},
        {"passdoku/1 tour board=8x8 number=1 start=r9c1", "start=r9c1"},
        {"passdoku/1 tour board=99999999999x8 number=1", "1 to 2000"},
    };
    const uint8_t key[PASSDOKU_KEY_SIZE] = {0};
    passdoku_tour *tour;
    passdoku_puzzle *puzzle;
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_failed(context, passdoku_tour_generate(context, &tour, key, cases[i].line),
                      PASSDOKU_BAD_ARGUMENT, cases[i].words);
    assert_failed(context,
                  passdoku_generate(context, &puzzle, key, "passdoku/1 tour board=8x8 number=1"),
                  PASSDOKU_BAD_ARGUMENT, "recipe of a tour");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(every_board_up_to_30),
        RUN(every_start_up_to_9),
        RUN(all_tours_of_small_boards_turn_up_and_none_of_a_chessboard_repeats),
        RUN(no_shift_brings_a_pattern_back_as_it_does_without_a_key),
        RUN(a_wrong_recipe_is_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
