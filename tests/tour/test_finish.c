/* Routes are finished with the fewest moves taken back, and checked. */
#include "support/knight.h"
#include "support/test.h"
#include "tour/cover_search.h"
#include "tour/exist.h"
#include "tour/four_wide.h"
#include "tour/warnsdorff.h"

static const passdoku_board small_boards[] = {{3, 4}, {7, 3}, {3, 10}, {4, 6}, {7, 4},
                                              {5, 5}, {5, 6}, {6, 6},  {12, 3}};

static int random_route(int *route, passdoku_board board)
{
    do
        route[0] = (int)test_random((uint32_t)board_squares(board));
    while (!may_start(board, route[0]));
    return wander(board.rows, board.columns, route);
}

/* Returns how many squares were kept, which must be proved the most. */
static int finish(passdoku_context *context, passdoku_board board, bool closed, const int *route,
                  int count)
{
    passdoku_tour *tour;
    bool fewest = false;
    assert_int_equal(
        passdoku_tour_find(context, &tour, board.rows, board.columns, closed, route, count),
        PASSDOKU_OK);
    const int *squares = passdoku_tour_squares(tour, NULL, NULL);
    const int kept = count - passdoku_tour_taken_back(tour, &fewest);
    assert_true(fewest);
    assert_true(is_tour(board.rows, board.columns, closed, squares));
    assert_memory_equal(squares, route, (size_t)kept * sizeof *route);
    passdoku_tour_free(tour);
    return kept;
}

TEST(no_more_is_taken_back_than_brute_force_must)
{
    int route[MOST_BRUTE_SQUARES];
    for (int i = 0; i < 900; i++) {
        const passdoku_board board = small_boards[(size_t)i % COUNT(small_boards)];
        const bool closed = i % 2 && !passdoku_tour_exists(context, board, true, NO_SQUARE);
        const int count = random_route(route, board);
        const int kept = finish(context, board, closed, route, count);
        assert_true(kept == count ||
                    !brute_can_finish(board.rows, board.columns, closed, route, kept + 1));
    }
}

/* On small boards the rule would answer first, so each search is also asked alone. */
TEST(each_search_agrees_with_brute_force)
{
    int route[MOST_BRUTE_SQUARES], answers[3] = {0};
    for (int i = 0; i < 4000; i++) {
        const passdoku_board board = small_boards[(size_t)i % COUNT(small_boards)];
        const bool closed = i % 2 && !passdoku_tour_exists(context, board, true, NO_SQUARE);
        const int length = random_route(route, board);
        const int most = board_squares(board) / 6 + (int)test_random(6), count = MIN(length, most);
        const bool possible = brute_can_finish(board.rows, board.columns, closed, route, count);
        const bool four_wide = board.rows == 4 || board.columns == 4;
        for (int by_rule = 0; by_rule < 2; by_rule++) {
            struct completion completion = {
                context, {board, route, .count = count}, .closed = closed};
            assert_int_equal((by_rule              ? complete_by_warnsdorff
                              : four_wide && i % 2 ? complete_by_halves
                                                   : complete_by_cover)(&completion),
                             PASSDOKU_OK);
            answers[completion.outcome]++;
            if (!by_rule || completion.outcome)
                assert_int_equal(completion.outcome, possible ? OUTCOME_FOUND : OUTCOME_NONE);
            if (completion.outcome == OUTCOME_FOUND)
                assert_true(is_tour(board.rows, board.columns, closed, route));
        }
    }
    assert_true(answers[OUTCOME_FOUND] > 1000 && answers[OUTCOME_NONE] > 1000);
}

TEST(larger_boards_get_a_proof_too)
{
    static const passdoku_board boards[] = {{8, 8}, {11, 13}, {4, 900}, {40, 3}, {60, 60}};
    static int route[60 * 60];
    for (int i = 0; i < 100; i++) {
        const passdoku_board board = boards[(size_t)i % COUNT(boards)];
        const bool closed = i % 2 && !passdoku_tour_exists(context, board, true, NO_SQUARE);
        finish(context, board, closed, route, random_route(route, board));
    }
}

TEST(a_part_of_a_tour_is_kept_whole)
{
    static const char *const recipes[] = {
        "passdoku/1 tour board=8x8 number=1 closed=yes", "passdoku/1 tour board=2000x4 number=1",
        "passdoku/1 tour board=3x101 number=1", "passdoku/1 tour board=70x70 number=1 closed=yes"};
    for (size_t i = 0; i < 60; i++) {
        const char *recipe = recipes[i % COUNT(recipes)];
        uint8_t key[PASSDOKU_KEY_SIZE];
        passdoku_tour *tour;
        passdoku_board board;
        test_random_bytes(key, sizeof key);
        assert_int_equal(passdoku_tour_generate(context, &tour, key, recipe), PASSDOKU_OK);
        const int *squares = passdoku_tour_squares(tour, &board.rows, &board.columns);
        const int count =
            board_squares(board) - (int)test_random(i < 4 ? 1 : (uint32_t)board_squares(board));
        assert_int_equal(finish(context, board, strstr(recipe, "closed"), squares, count), count);
        passdoku_tour_free(tour);
    }
}

TEST(a_fault_is_named)
{
    int tour[] = {8, 6, 0, 9, 7, 1, 10, 3, 5, 11, 2, 4};
    assert_int_equal(passdoku_tour_check(context, 3, 4, false, tour, 12), PASSDOKU_OK);
    assert_failed(context, passdoku_tour_check(context, 3, 4, true, tour, 12), PASSDOKU_NO_TOUR,
                  "not closed: its end, a2, is no knight's move from its start, a1");
    assert_failed(context, passdoku_tour_check(context, 3, 4, false, tour, 11), PASSDOKU_NO_TOUR,
                  "visits 11 of the 12 squares of 3x4, and misses a2");
    assert_failed(context, passdoku_tour_check(context, 3, 4, false, NULL, 0), PASSDOKU_NO_TOUR,
                  "visits 0");
    static const struct {
        int square;
        const char *words;
    } faults[] = {{8, "move 3 repeats a1, which was move 1"},
                  {7, "move 3, from c2 to d2, is not a knight's move"},
                  {12, "move 3 is off the 3x4 board"},
                  {-1, "move 3 is off"}};
    for (size_t i = 0; i < COUNT(faults); i++) {
        passdoku_tour *found;
        tour[2] = faults[i].square;
        assert_failed(context, passdoku_tour_find(context, &found, 3, 4, false, tour, 3),
                      PASSDOKU_BAD_ARGUMENT, faults[i].words);
        assert_failed(context, passdoku_tour_check(context, 3, 4, false, tour, 12),
                      PASSDOKU_NO_TOUR, faults[i].words);
        assert_null(found);
    }
    assert_failed(context, passdoku_tour_check(context, 3, 4, false, tour, -1),
                  PASSDOKU_BAD_ARGUMENT, "-1 squares");
    assert_failed(context, passdoku_tour_check(context, 2001, 4, false, tour, 1),
                  PASSDOKU_BAD_ARGUMENT, "1 to 2000");
}

static bool refuse(void *user, uint64_t done, uint64_t total)
{
    (void)user, (void)done, (void)total;
    return false;
}

TEST(long_work_can_be_cancelled)
{
    passdoku_tour *tour;
    passdoku_set_progress(context, refuse, NULL);
    assert_int_equal(passdoku_tour_find(context, &tour, 60, 60, false, (int[]){0, 62}, 2),
                     PASSDOKU_CANCELLED);
    assert_int_equal(passdoku_tour_generate(context, &tour, (uint8_t[PASSDOKU_KEY_SIZE]){0},
                                            "passdoku/1 tour board=60x60 number=1"),
                     PASSDOKU_CANCELLED);
    assert_null(tour);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(no_more_is_taken_back_than_brute_force_must),
        RUN(each_search_agrees_with_brute_force),
        RUN(larger_boards_get_a_proof_too),
        RUN(a_part_of_a_tour_is_kept_whole),
        RUN(a_fault_is_named),
        RUN(long_work_can_be_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
