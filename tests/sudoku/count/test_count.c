#include <stdlib.h>

#include "base/bigint.h"
#include "sudoku/count/count.h"
#include "sudoku/count/fixed_grids.h"
#include "support/test.h"

enum { SIDE = 6, MOST_GRIDS = 39168 };

static const passdoku_box small_boxes[] = {{2, 2}, {2, 3}, {3, 2}}, nine = {3, 3};

static void assert_big(const mpz_t number, const char *expected)
{
    char digits[64];
    gmp_snprintf(digits, sizeof digits, "%Zd", number);
    assert_string_equal(digits, expected);
}

/* ---- A search that lists every grid, in rising order ---- */

struct small_grid {
    uint8_t at[SIDE][SIDE];
};

static struct {
    passdoku_box box;
    int size;
    size_t count;
    struct small_grid grids[MOST_GRIDS];
} list;

static bool fits(const struct small_grid *grid, int row, int column)
{
    const int top = row - row % list.box.rows, left = column - column % list.box.columns;
    const int symbol = grid->at[row][column];
    for (int i = 0; i < list.size; i++) {
        const int r = top + i / list.box.columns, c = left + i % list.box.columns;
        if ((i < column && grid->at[row][i] == symbol) ||
            (i < row && grid->at[i][column] == symbol) || (r < row && grid->at[r][c] == symbol))
            return false;
    }
    return true;
}

static void fill(struct small_grid *grid, int cell)
{
    const int row = cell / list.size, column = cell % list.size;
    if (row == list.size) {
        assert_true(list.count < MOST_GRIDS);
        list.grids[list.count++] = *grid;
        return;
    }
    for (int symbol = 0; symbol < list.size; symbol++) {
        grid->at[row][column] = (uint8_t)symbol;
        if (fits(grid, row, column))
            fill(grid, cell + 1);
    }
}

/* Up to relabelling, a grid is the one whose first row rises. */
static void list_grids(passdoku_box box, passdoku_up_to up_to)
{
    struct small_grid grid = {0};
    list.box = box;
    list.size = box_symbols(box);
    list.count = 0;
    for (int column = 0; column < list.size; column++)
        grid.at[0][column] = (uint8_t)column;
    fill(&grid, up_to == PASSDOKU_UP_TO_RELABELLING ? list.size : 0);
}

static struct small_grid moved_and_relabelled(const struct small_grid *grid,
                                              const struct grid_symmetry *symmetry)
{
    struct small_grid moved = {0};
    uint8_t labels[SIDE] = {0};
    for (int row = 0; row < list.size; row++)
        for (int column = 0; column < list.size; column++)
            moved.at[symmetry->lines[ROWS].to[row]][symmetry->lines[COLUMNS].to[column]] =
                symmetry->transposed ? grid->at[column][row] : grid->at[row][column];
    for (int column = 0; column < list.size; column++)
        labels[moved.at[0][column]] = (uint8_t)column;
    for (int row = 0; row < list.size; row++)
        for (int column = 0; column < list.size; column++)
            moved.at[row][column] = labels[moved.at[row][column]];
    return moved;
}

static int compare_grids(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(struct small_grid));
}

/* How many of the listed grids remain if those count as one that the symmetries lead to. */
static size_t count_orbits(const struct grid_symmetry *symmetries, size_t count)
{
    static size_t found[MOST_GRIDS];
    bool seen[MOST_GRIDS] = {0};
    size_t orbits = 0, done = 0, total = 0;
    for (size_t first = 0; first < list.count; first++) {
        if (seen[first])
            continue;
        orbits++;
        for (seen[found[total++] = first] = true; done < total; done++)
            for (size_t i = 0; i < count; i++) {
                const struct small_grid image =
                    moved_and_relabelled(&list.grids[found[done]], &symmetries[i]);
                const struct small_grid *next =
                    bsearch(&image, list.grids, list.count, sizeof image, compare_grids);
                assert_non_null(next);
                if (!seen[next - list.grids])
                    seen[found[total++] = (size_t)(next - list.grids)] = true;
            }
    }
    return orbits;
}

static const struct grid_symmetry still = {false, {{{0, 1, 2, 3, 4, 5}}, {{0, 1, 2, 3, 4, 5}}}};

/* By a quarter, or by half if that would change the shape of the boxes. */
static struct grid_symmetry turn(void)
{
    struct grid_symmetry symmetry = still;
    symmetry.transposed = list.box.rows == list.box.columns;
    for (int line = 0; line < list.size; line++)
        symmetry.lines[COLUMNS].to[line] = (uint8_t)(list.size - 1 - line);
    if (!symmetry.transposed)
        symmetry.lines[ROWS] = symmetry.lines[COLUMNS];
    return symmetry;
}

/* Swaps `width` lines from `first` on with those that follow them. */
static struct grid_symmetry swap(enum grid_axis axis, int first, int width)
{
    struct grid_symmetry symmetry = still;
    for (int i = 0; i < 2 * width; i++)
        symmetry.lines[axis].to[first + i] = (uint8_t)(first + (i + width) % (2 * width));
    return symmetry;
}

static size_t count_different(void)
{
    struct grid_symmetry symmetries[2 * SIDE] = {turn()};
    size_t count = 1;
    for (enum grid_axis axis = ROWS; axis < AXES; axis++) {
        const int width = axis == ROWS ? list.box.rows : list.box.columns;
        for (int line = 0; line + 1 < width; line++)
            symmetries[count++] = swap(axis, line, 1);
        for (int line = 0; line + width < list.size; line += width)
            symmetries[count++] = swap(axis, line, width);
    }
    return count_orbits(symmetries, count);
}

/* ---- The tests ---- */

static void assert_count(passdoku_context *context, passdoku_up_to up_to, size_t expected)
{
    passdoku_grid_count *count;
    assert_int_equal(passdoku_count_grids(context, &count, list.box, up_to), PASSDOKU_OK);
    assert_int_equal(mpz_get_ui(count->count), expected);
    passdoku_grid_count_free(count);
}

TEST(small_sizes_agree_with_a_search)
{
    list_grids(small_boxes[0], PASSDOKU_UP_TO_NOTHING);
    assert_count(context, PASSDOKU_UP_TO_NOTHING, list.count);
    for (size_t i = 0; i < COUNT(small_boxes); i++) {
        list_grids(small_boxes[i], PASSDOKU_UP_TO_RELABELLING);
        assert_count(context, PASSDOKU_UP_TO_RELABELLING, list.count);
        assert_count(context, PASSDOKU_UP_TO_ROTATION,
                     count_orbits((struct grid_symmetry[]){turn()}, 1));
        assert_count(context, PASSDOKU_UP_TO_ALL, count_different());
    }
}

TEST(each_class_of_gangs_has_the_grids_that_a_search_finds)
{
    passdoku_grid_count *count;
    size_t grids[4] = {0};
    list_grids((passdoku_box){3, 2}, PASSDOKU_UP_TO_RELABELLING);
    assert_int_equal(passdoku_count_grids(context, &count, list.box, PASSDOKU_UP_TO_NOTHING),
                     PASSDOKU_OK);
    assert_int_equal(count->gangs.class_count, COUNT(grids));
    for (size_t i = 0; i < list.count; i++) {
        struct gang gang = {0};
        for (int row = 0; row < 3; row++)
            for (int column = 0; column < SIDE; column++)
                gang.columns[column / 2][list.grids[i].at[row][column]] = (uint8_t)(column % 2);
        grids[class_of_gang(&count->gangs, &gang) - count->gangs.classes] += 720; /* labellings */
    }
    for (size_t i = 0; i < COUNT(grids); i++) {
        const struct gang_class *class = &count->gangs.classes[i];
        assert_int_equal(class->gangs * class->bands * class->rests, grids[i]);
    }
    passdoku_grid_count_free(count);
}

TEST(each_class_of_symmetries_fixes_the_grids_that_a_search_finds)
{
    for (size_t i = 0; i < 2; i++) {
        passdoku_grid_count *count;
        list_grids(small_boxes[i], PASSDOKU_UP_TO_RELABELLING);
        assert_int_equal(passdoku_count_grids(context, &count, list.box, PASSDOKU_UP_TO_ALL),
                         PASSDOKU_OK);
        const size_t stride = list.size == 4 ? 1 : 7; /* of 90 classes */
        for (size_t k = 0; k < count->class_count; k += stride) {
            size_t fixed = 0;
            for (const struct small_grid *grid = list.grids; grid < list.grids + list.count;
                 grid++) {
                const struct small_grid image =
                    moved_and_relabelled(grid, &count->classes[k].first);
                fixed += compare_grids(&image, grid) == 0;
            }
            assert_int_equal(count->classes[k].fixed, fixed);
        }
        passdoku_grid_count_free(count);
    }
}

static void assert_commute(const struct grid_symmetry *a, const struct grid_symmetry *b, int size)
{
    for (int cell = 0; cell < size * size; cell++)
        assert_int_equal(moved_cell(a, moved_cell(b, cell, size), size),
                         moved_cell(b, moved_cell(a, cell, size), size));
}

TEST(the_classes_hold_all_symmetries_and_those_said_to_commute_do)
{
    static const struct {
        passdoku_box box;
        int classes, symmetries;
    } groups[] = {
        {{2, 2}, 20, 8 * 8 * 2},
        {{2, 3}, 90, 48 * 72},
        {{4, 2}, 400, 1152 * 384},
        {{3, 3}, 275, 3359232},
    };
    static struct symmetry_class classes[MOST_SYMMETRY_CLASSES];
    for (size_t i = 0; i < COUNT(groups); i++) {
        assert_int_equal(list_symmetry_classes(classes, groups[i].box, false), groups[i].classes);
        uint64_t symmetries = 0;
        for (int k = 0; k < groups[i].classes; k++) {
            symmetries += classes[k].symmetries;
            for (int c = 0; c < COMMUTING; c++)
                assert_commute(&classes[k].first, &classes[k].commuting[c],
                               box_symbols(groups[i].box));
        }
        assert_int_equal(symmetries, groups[i].symmetries);
    }
}

/* Class 86 of Russell and Jarvis. The command's tests have their whole table. */
TEST(a_quarter_turn_fixes_the_published_number_of_9x9_grids)
{
    static struct symmetry_class turns[MOST_SYMMETRY_CLASSES];
    assert_int_equal(list_symmetry_classes(turns, nine, true), 3);
    assert_true(count_fixed_grids(&turns[2], nine));
    assert_int_equal(turns[2].fixed, 13056);
}

TEST(larger_sizes_agree_with_published_figures)
{
    static const struct {
        passdoku_box box;
        const char *grids;
    } published[] = {
        {{2, 3}, "28200960"},
        {{2, 4}, "29136487207403520"},
        {{4, 2}, "29136487207403520"},
        {{3, 3}, "6670903752021072936960"}, /* Felgenhauer and Jarvis */
    };
    for (size_t i = 0; i < COUNT(published); i++) {
        passdoku_grid_count *count;
        passdoku_set_jobs(context, 1 + (unsigned)i % 3);
        assert_int_equal(
            passdoku_count_grids(context, &count, published[i].box, PASSDOKU_UP_TO_NOTHING),
            PASSDOKU_OK);
        assert_string_equal(passdoku_grid_count_digits(count), published[i].grids);
        passdoku_grid_count_free(count);
    }
}

TEST(products_outgrow_a_word_and_fall_back_into_their_primes)
{
    static const struct {
        const char *prime;
        int power;
    } factors[] = {{"2", 64}, {"3", 2}, {"65537", 1}, {"2305843009213693951", 1}};
    const uint64_t mersenne = (UINT64_C(1) << 61) - 1, half = UINT64_C(1) << 63;
    mpz_t rest, prime;
    mpz_init(rest);
    mpz_init_set_ui(prime, 2);
    add_product(rest, (uint64_t[]){half, mersenne, 65537, 7}, 4);
    add_product(rest, (uint64_t[]){half, mersenne, 65537, 11}, 4);
    for (size_t i = 0; i < COUNT(factors); i++) {
        assert_int_equal(take_prime(prime, rest), factors[i].power);
        assert_big(prime, factors[i].prime);
    }
    assert_big(rest, "1");
    mpz_clears(rest, prime, NULL);
}

static void assert_no_count(passdoku_context *context, passdoku_box box, passdoku_up_to up_to,
                            passdoku_status status, const char *words)
{
    passdoku_grid_count *count;
    assert_failed(context, passdoku_count_grids(context, &count, box, up_to), status, words);
    assert_null(count);
}

TEST(what_is_out_of_reach_is_refused_with_the_reason)
{
    assert_no_count(context, (passdoku_box){3, 4}, PASSDOKU_UP_TO_NOTHING, PASSDOKU_BAD_ARGUMENT,
                    "a band");
    assert_no_count(context, (passdoku_box){32, 2}, PASSDOKU_UP_TO_ALL, PASSDOKU_BAD_ARGUMENT,
                    "up to 10x10");
    assert_no_count(context, (passdoku_box){2, 5}, PASSDOKU_UP_TO_ROTATION, PASSDOKU_BAD_ARGUMENT,
                    "symmetric grids");
    assert_no_count(context, (passdoku_box){5, 2}, PASSDOKU_UP_TO_ALL, PASSDOKU_BAD_ARGUMENT,
                    "up to 9x9");
}

static bool stop_at_total(void *user, uint64_t done, uint64_t total)
{
    (void)done;
    return total != *(uint64_t *)user;
}

TEST(a_count_can_be_cancelled_among_the_gangs_and_among_the_symmetries)
{
    uint64_t totals[] = {4, 89};
    for (size_t i = 0; i < COUNT(totals); i++) {
        passdoku_set_progress(context, stop_at_total, &totals[i]);
        assert_no_count(context, (passdoku_box){2, 3}, PASSDOKU_UP_TO_ALL, PASSDOKU_CANCELLED,
                        "cancelled");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(small_sizes_agree_with_a_search),
        RUN(each_class_of_gangs_has_the_grids_that_a_search_finds),
        RUN(each_class_of_symmetries_fixes_the_grids_that_a_search_finds),
        RUN(the_classes_hold_all_symmetries_and_those_said_to_commute_do),
        RUN(a_quarter_turn_fixes_the_published_number_of_9x9_grids),
        RUN(larger_sizes_agree_with_published_figures),
        RUN(products_outgrow_a_word_and_fall_back_into_their_primes),
        RUN(what_is_out_of_reach_is_refused_with_the_reason),
        RUN(a_count_can_be_cancelled_among_the_gangs_and_among_the_symmetries),
    };
    return cmocka_run_group_tests_name("count/grids", tests, NULL, NULL);
}
