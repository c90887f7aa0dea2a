/* Every board and start gets a tour, or a no that is right. */
#include "platform/crypto.h"
#include "support/knight.h"
#include "support/test.h"
#include "tour/exist.h"

/* The theorems, as they are usually stated. */
static bool board_has_tour(int rows, int columns, bool closed)
{
    const int m = MIN(rows, columns), n = MAX(rows, columns);
    if (closed)
        return !(m % 2 && n % 2) && m != 1 && m != 2 && m != 4 &&
               !(m == 3 && (n == 4 || n == 6 || n == 8));
    return n == 1 || (m > 2 && !(m == 3 && (n == 3 || n == 5 || n == 6)) && !(m == 4 && n == 4));
}

static bool start_has_tour(int rows, int columns, int row, int column)
{
    if (rows > columns)
        return start_has_tour(columns, rows, column, row);
    return !(rows % 2 && columns % 2 && (row + column) % 2) &&
           !(rows == 4 && (row == 1 || row == 2)) &&
           !(columns == 4 && (column == 1 || column == 2)) &&
           !(rows == 3 && row == 1 && columns == 7 && column == 3) &&
           !(rows == 3 && row == 1 && columns == 8 && (column == 2 || column == 5));
}

/* Returns whether there is a tour. */
static bool try_start(passdoku_context *context, int rows, int columns, bool closed, int start)
{
    const bool expected = board_has_tour(rows, columns, closed) &&
                          start_has_tour(rows, columns, start / columns, start % columns);
    passdoku_tour *tour;
    const passdoku_status status =
        passdoku_tour_find(context, &tour, rows, columns, closed, &start, 1);
    if (status != (expected ? PASSDOKU_OK : PASSDOKU_NO_TOUR))
        fail_msg("%dx%d, closed %d, from %d: status %d", rows, columns, closed, start, status);
    if (expected) {
        const int *squares = passdoku_tour_squares(tour, NULL, NULL);
        assert_int_equal(squares[0], start);
        assert_true(is_tour(rows, columns, closed, squares));
    }
    passdoku_tour_free(tour);
    return expected;
}

TEST(every_board_up_to_30)
{
    for (int rows = 1; rows <= 30; rows++)
        for (int columns = 1; columns <= 30; columns++)
            for (int closed = 0; closed < 2; closed++)
                try_start(context, rows, columns, closed, 0);
}

TEST(every_start_up_to_12)
{
    for (int rows = 1; rows <= 12; rows++)
        for (int columns = 1; columns <= 12; columns++)
            for (int start = 0; start < rows * columns; start++)
                for (int closed = 0; closed < 2; closed++)
                    try_start(context, rows, columns, closed, start);
}

TEST(each_no_on_a_small_board_is_borne_out_by_brute_force)
{
    for (int rows = 1; rows <= 9; rows++)
        for (int columns = 1; rows * columns <= 28; columns++)
            for (int start = 0; start < rows * columns; start++)
                for (int closed = 0; closed < 2; closed++)
                    assert_int_equal(try_start(context, rows, columns, closed, start),
                                     brute_can_finish(rows, columns, closed, &start, 1));
}

/* These are too large for Warnsdorff's rule, and a start near the end may force the other end. */
TEST(long_narrow_boards_from_near_their_ends)
{
    for (int narrow = 3; narrow <= 6; narrow++)
        for (int wide = 850; wide <= 851; wide++)
            for (int along = 0; along < 4; along++)
                for (int across = 0; across <= narrow / 2; across++) {
                    try_start(context, narrow, wide, false, across * wide + along);
                    try_start(context, wide, narrow, false, (wide - 1 - along) * narrow + across);
                }
}

TEST(large_boards_and_those_on_which_others_hang)
{
    static const int boards[][2] = {{6, 6},    {41, 41},  {52, 52},   {59, 59},    {200, 200},
                                    {3, 2000}, {2000, 4}, {1999, 5},  {7, 1998},   {101, 102},
                                    {103, 98}, {99, 97},  {2000, 31}, {2000, 2000}};
    for (size_t i = 0; i < COUNT(boards); i++)
        for (int closed = 0; closed < 2; closed++)
            try_start(context, boards[i][0], boards[i][1], closed, 0);
}

TEST(a_no_has_its_reason)
{
    static const struct {
        passdoku_board board;
        bool closed;
        int start;
        const char *words;
    } cases[] = {
        {{1, 9}, false, 0, "1x9 has no tour: a knight cannot move"},
        {{9, 2}, false, 0, "9x2 has no tour: on two lines"},
        {{3, 3}, false, 0, "the centre"},
        {{6, 3}, false, 0, "a search"},
        {{1999, 1999}, true, 0, "has no closed tour: each move changes colour"},
        {{2000, 4}, true, 0, "four wide"},
        {{5, 5}, false, 1, "starts at b5 (r1c2): the corners' colour"},
        {{4, 30}, false, 30, "starts at r2c1: on a board four wide"},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_failed(
            context, passdoku_tour_exists(context, cases[i].board, cases[i].closed, cases[i].start),
            PASSDOKU_NO_TOUR, cases[i].words);
}

/* A text may lie along one of these, so this hash may never change. */
TEST(tours_from_a_start_alone_stay_the_same)
{
    static const int boards[][2] = {{3, 4},   {3, 7},   {4, 8},   {8, 4},   {5, 5},  {6, 5},
                                    {6, 6},   {8, 8},   {3, 12},  {10, 10}, {20, 5}, {4, 40},
                                    {26, 26}, {50, 50}, {50, 51}, {3, 900}, {61, 59}};
    uint8_t state[HASH_SIZE + 4 * 4000] = {0};
    for (size_t i = 0; i < COUNT(boards); i++) {
        const int count = boards[i][0] * boards[i][1];
        for (int start = 0; start < count; start += count <= 100 ? 1 : count / 9)
            for (int closed = 0; closed < 2; closed++) {
                passdoku_tour *tour;
                if (passdoku_tour_find(context, &tour, boards[i][0], boards[i][1], closed, &start,
                                       1))
                    continue;
                for (int at = 0; at < 4 * count; at++)
                    state[HASH_SIZE + at] =
                        (uint8_t)(passdoku_tour_squares(tour, NULL, NULL)[at / 4] >> at % 4 * 8);
                crypto_digest(state, HASH_SIZE, state, HASH_SIZE + 4 * (size_t)count);
                passdoku_tour_free(tour);
            }
    }
    assert_hex(state, HASH_SIZE,
               "e3bcfc68f2f91fe6e586231356c0e55141b7c957a503591cbc5c0f41a69bd1bd");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(every_board_up_to_30),
        RUN(every_start_up_to_12),
        RUN(each_no_on_a_small_board_is_borne_out_by_brute_force),
        RUN(long_narrow_boards_from_near_their_ends),
        RUN(large_boards_and_those_on_which_others_hang),
        RUN(a_no_has_its_reason),
        RUN(tours_from_a_start_alone_stay_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
