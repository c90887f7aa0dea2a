#include <gmp.h>
#include <stdlib.h>

#include "base/bits.h"
#include "support/test.h"
#include "tour/count/count.h"
#include "tour/count/move_order.h"
#include "tour/count/pairing.h"
#include "tour/exist.h"

#define PLENTY UINT64_MAX

static void count(passdoku_context *context, mpz_t tours, int rows, int columns, bool closed)
{
    const char *directed, *undirected;
    const passdoku_status status = passdoku_count_tours(
        context, &directed, &undirected, (passdoku_board){rows, columns}, closed, PLENTY);
    assert_int_equal(mpz_set_str(tours, status ? "0" : undirected, 10), 0);
    assert_int_equal(status, mpz_sgn(tours) ? PASSDOKU_OK : PASSDOKU_NO_TOUR);
}

/* A search that walks every route. */
struct search {
    uint64_t moves[64];
    int start;
    unsigned long routes, loops;
};

static void walk(struct search *search, int square, uint64_t unvisited)
{
    if (!unvisited) {
        search->routes++;
        search->loops += search->start == 0 && search->moves[square] & 1;
    }
    /* A square with no way on can only be the last. */
    for (uint64_t rest = search->moves[square] & unvisited; rest && has_several(unvisited);)
        if (!(search->moves[take_lowest(&rest)] & unvisited))
            return;
    for (uint64_t rest = search->moves[square] & unvisited; rest;) {
        const int next = take_lowest(&rest);
        walk(search, next, unvisited ^ bit(next));
    }
}

static struct search search_board(int rows, int columns)
{
    const int squares = rows * columns;
    struct search search = {0};
    for (int from = 0; from < squares; from++)
        for (int to = 0; to < squares; to++)
            if (abs((from / columns - to / columns) * (from % columns - to % columns)) == 2)
                search.moves[from] |= bit(to);
    for (; search.start < squares; search.start++)
        walk(&search, search.start, first_bits(squares) ^ bit(search.start));
    return search;
}

TEST(small_boards_agree_with_a_search_either_way_up_and_with_any_jobs)
{
    mpz_t tours;
    mpz_init(tours);
    for (int narrow = 1; narrow <= 5; narrow++)
        for (int wide = MAX(narrow, 2); narrow * wide <= (narrow == 3 ? 30 : 25); wide++) {
            const struct search search = search_board(narrow, wide);
            for (int way = 0; way < 8; way++) {
                const bool closed = way & 1, upright = way & 2;
                passdoku_set_jobs(context, way & 4 ? 2 : 1);
                count(context, tours, upright ? wide : narrow, upright ? narrow : wide, closed);
                assert_int_equal(2 * mpz_get_ui(tours), closed ? search.loops : search.routes);
            }
        }
    mpz_clear(tours);
}

TEST(larger_boards_agree_with_the_oeis)
{
    static const struct {
        int rows, columns;
        bool closed;
        const char *tours;
    } published[] = {
        {1, 1, false, "1"},                                             /* A165134 */
        {3, 29, false, "92507134938336"},                               /* A169696 */
        {4, 23, false, "2493533648002492"},                             /* A079137 */
        {24, 4, false, "12270473056485396"},                            /* A079137 */
        {5, 9, false, "264895640"},                                     /* A083386 */
        {5, 18, false, "267426031403733462626"},                        /* A083386 */
        {6, 6, false, "3318960"},                                       /* A306281 */
        {5, 6, true, "8"},                                              /* A175855 */
        {5, 40, true, "772473271844923268504474277422663237674924998"}, /* A175855 */
        {6, 6, true, "9862"},                                           /* A175881 */
        {7, 6, true, "1067638"},                                        /* A175881 */
        {6, 8, true, "55488142"},                                       /* A175881 */
    };
    mpz_t tours;
    mpz_init(tours);
    for (size_t i = 0; i < COUNT(published); i++) {
        char digits[64];
        passdoku_set_jobs(context, 1 + (unsigned)i % 3);
        count(context, tours, published[i].rows, published[i].columns, published[i].closed);
        gmp_snprintf(digits, sizeof digits, "%Zd", tours);
        assert_string_equal(digits, published[i].tours);
    }
    mpz_clear(tours);
}

/* The generating function of Knuth and Elkies for the closed tours of 3 x 2n, from OEIS A070030. */
TEST(long_boards_agree_with_the_recurrence)
{
    static const long above[] = {0,     0,     0,    0,     0,      1,    5,     -34,
                                 -116,  505,   616,  -3179, -4,     9536, -8176, -13392,
                                 15360, 13888, 2784, -3328, -22016, 5120, 2048};
    static const long below[] = {1,      -6,      -64,    200,    1000,    -3016,  -3488,  24256,
                                 -23776, -104168, 203408, 184704, -443392, -14336, 151296, -145920,
                                 263424, -317440, -36864, 966656, -573440, -131072};
    enum { LAST = MAX_BOARD_SIDE / 2 };
    mpz_t terms[LAST + 1], product, tours;
    mpz_inits(product, tours, NULL);
    for (int n = 0; n <= LAST; n++) {
        mpz_init_set_si(terms[n], n < (int)COUNT(above) ? 16 * above[n] : 0);
        for (int back = 1; back <= n && back < (int)COUNT(below); back++) {
            mpz_mul_si(product, terms[n - back], below[back]);
            mpz_sub(terms[n], terms[n], product);
        }
        /* The counters grow to 64 bits, and then to two limbs, within these. */
        if ((n > 0 && n <= 50) || n == LAST) {
            count(context, tours, 3, 2 * n, true);
            assert_int_equal(mpz_cmp(tours, terms[n]), 0);
        }
    }
    for (int n = 0; n <= LAST; n++)
        mpz_clear(terms[n]);
    mpz_clears(product, tours, NULL);
}

/* Beyond a few rows, the order of moves only repeats itself. */
TEST(the_frontier_never_has_more_slots_than_a_pairing_has_ends)
{
    for (int width = 3; width <= 9; width++)
        for (int closed = 0; closed <= 1; closed++)
            for (int length = width; length <= MIN(longest_counted(width, closed), 30); length++) {
                const passdoku_board board = {length, width};
                struct move_order order;
                if (passdoku_tour_exists(context, board, closed, NO_SQUARE))
                    continue;
                assert_true(move_order_new(&order, board, closed));
                assert_in_range(order.shared + !closed, 2, MAX_ENDS);
                for (int i = 0; i < order.move_count; i++)
                    assert_in_range(order.moves[i].at[1].slot, 1, MAX_ENDS - 1);
                free(order.moves);
            }
}

static bool stop(void *user, uint64_t done, uint64_t total)
{
    (void)user;
    return 2 * done < total;
}

TEST(a_count_that_cannot_be_had_says_why)
{
    const passdoku_board six = {6, 6}, long_six = {longest_counted(6, true) + 1, 6};
    const char *digits;
    assert_failed(context,
                  passdoku_count_tours(context, &digits, &digits, DEFAULT_BOARD, false, PLENTY),
                  PASSDOKU_BAD_ARGUMENT, "up to 7 wide");
    assert_failed(context, passdoku_count_tours(context, &digits, &digits, long_six, true, PLENTY),
                  PASSDOKU_BAD_ARGUMENT, "up to 6x");
    assert_failed(context, passdoku_count_tours(context, &digits, &digits, six, true, 1000),
                  PASSDOKU_NO_MEMORY, "needs about");
    passdoku_set_progress(context, stop, NULL);
    assert_failed(context, passdoku_count_tours(context, &digits, &digits, six, true, PLENTY),
                  PASSDOKU_CANCELLED, "cancelled");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(small_boards_agree_with_a_search_either_way_up_and_with_any_jobs),
        RUN(larger_boards_agree_with_the_oeis),
        RUN(long_boards_agree_with_the_recurrence),
        RUN(the_frontier_never_has_more_slots_than_a_pairing_has_ends),
        RUN(a_count_that_cannot_be_had_says_why),
    };
    return cmocka_run_group_tests_name("tour/count", tests, NULL, NULL);
}
