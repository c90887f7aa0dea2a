#include "support/sudoku.h"
#include "support/test.h"

static passdoku_puzzle *new_puzzle(passdoku_context *context, passdoku_box box,
                                   const uint8_t *clues)
{
    passdoku_puzzle *puzzle;
    assert_int_equal(passdoku_puzzle_new(context, &puzzle, box.rows, box.columns, clues),
                     PASSDOKU_OK);
    return puzzle;
}

static void assert_keeps_solution(const passdoku_puzzle *puzzle, const uint8_t *clues,
                                  passdoku_box box)
{
    uint8_t solution[MAX_CELLS];
    for (int cell = 0; cell < box_grid_cells(box); cell++) {
        assert_int_equal(passdoku_puzzle_clue(puzzle, cell), clues[cell]);
        solution[cell] = (uint8_t)passdoku_puzzle_solution(puzzle, cell);
    }
    assert_solution(solution, clues, box);
}

TEST(solving_and_checking_agree_with_brute_force)
{
    static const passdoku_verdict verdicts[] = {PASSDOKU_NONE, PASSDOKU_UNIQUE, PASSDOKU_MULTIPLE};
    for (int round = 0; round < 90; round++) {
        const passdoku_box box = round % 2 ? (passdoku_box){3, 3} : (passdoku_box){3, 2};
        uint8_t clues[81];
        random_puzzle(clues, box, 40 + test_random(25));
        if (round % 3 == 0)
            clues[test_random(36)] = 1;
        const int expected = count_puzzle(clues, box, 50);

        passdoku_puzzle *puzzle = new_puzzle(context, box, clues);
        passdoku_verdict verdict;
        assert_int_equal(passdoku_check(context, &verdict, puzzle), PASSDOKU_OK);
        assert_int_equal(verdict, verdicts[MIN(expected, 2)]);
        uint64_t count;
        assert_int_equal(passdoku_solve(context, &count, puzzle, 50), PASSDOKU_OK);
        assert_int_equal(count, expected);
        if (count)
            assert_keeps_solution(puzzle, clues, box);
        else
            assert_int_equal(passdoku_puzzle_solution(puzzle, 0), 0);
        passdoku_puzzle_free(puzzle);
    }
}

TEST(a_generated_puzzle_is_unique)
{
    static const char *const recipes[] = {"passdoku/1 sudoku box=7x7 number=1",
                                          "passdoku/1 sudoku box=6x6 number=2 difficulty=hard",
                                          "passdoku/1 sudoku box=6x6 number=1 difficulty=expert"};
    for (size_t i = 0; i < COUNT(recipes); i++) {
        passdoku_puzzle *puzzle;
        assert_int_equal(
            passdoku_generate(context, &puzzle, (uint8_t[PASSDOKU_KEY_SIZE]){1}, recipes[i]),
            PASSDOKU_OK);
        passdoku_verdict verdict;
        assert_int_equal(passdoku_check(context, &verdict, puzzle), PASSDOKU_OK);
        assert_int_equal(verdict, PASSDOKU_UNIQUE);
        passdoku_puzzle_free(puzzle);
    }
}

TEST(a_sparse_64x64_is_solved_without_a_sat_solver)
{
    const passdoku_box box = {8, 8};
    uint8_t clues[MAX_CELLS];
    random_puzzle(clues, box, 3);
    passdoku_puzzle *puzzle = new_puzzle(context, box, clues);
    uint64_t count;
    assert_int_equal(passdoku_solve(context, &count, puzzle, 2), PASSDOKU_OK);
    assert_int_equal(count, 2);
    assert_keeps_solution(puzzle, clues, box);
    passdoku_puzzle_free(puzzle);
}

TEST(the_message_names_a_clash)
{
    passdoku_puzzle *puzzle = new_puzzle(context, (passdoku_box){2, 2}, (uint8_t[16]){3, [5] = 3});
    passdoku_verdict verdict;
    assert_int_equal(passdoku_check(context, &verdict, puzzle), PASSDOKU_OK);
    assert_int_equal(verdict, PASSDOKU_NONE);
    assert_string_equal(passdoku_message(context), "box 1 has 3 in r1c1 and r2c2");
    passdoku_puzzle_free(puzzle);
}

TEST(two_missing_symbols_are_named_and_change_no_count)
{
    for (int round = 0; round < 8; round++) {
        const passdoku_box box = round % 2 ? (passdoku_box){3, 3} : (passdoku_box){3, 4};
        uint8_t clues[144];
        random_puzzle(clues, box, 60);
        for (int cell = 0; cell < box_grid_cells(box); cell++)
            clues[cell] = clues[cell] > 2 ? clues[cell] : 0;
        passdoku_puzzle *puzzle = new_puzzle(context, box, clues);
        passdoku_verdict verdict;
        assert_int_equal(passdoku_check(context, &verdict, puzzle), PASSDOKU_OK);
        assert_int_equal(verdict, PASSDOKU_MULTIPLE);
        assert_non_null(strstr(passdoku_message(context), "no clue is 1 or 2"));

        for (int limit = 1; limit <= 3; limit++) {
            uint64_t count;
            assert_int_equal(passdoku_solve(context, &count, puzzle, (uint64_t)limit), PASSDOKU_OK);
            assert_int_equal(count, count_puzzle(clues, box, limit));
            assert_keeps_solution(puzzle, clues, box);
        }
        passdoku_puzzle_free(puzzle);
    }
}

TEST(bad_arguments_are_named)
{
    const uint8_t clues[MAX_CELLS] = {[6] = 5};
    passdoku_puzzle *puzzle;
    static const passdoku_box bad[] = {{1, 4}, {0, 0}, {-2, -2}, {8, 9}, {65536, 65536}};
    for (size_t i = 0; i < COUNT(bad); i++) {
        assert_failed(context,
                      passdoku_puzzle_new(context, &puzzle, bad[i].rows, bad[i].columns, clues),
                      PASSDOKU_BAD_ARGUMENT, "box");
        assert_null(puzzle);
    }
    assert_failed(context, passdoku_puzzle_new(context, &puzzle, 2, 2, clues),
                  PASSDOKU_BAD_ARGUMENT, "r2c3 holds 5");
    assert_null(puzzle);

    puzzle = new_puzzle(context, (passdoku_box){2, 3}, clues);
    uint64_t count;
    assert_failed(context, passdoku_solve(context, &count, puzzle, 0), PASSDOKU_BAD_ARGUMENT,
                  "at least 1");
    passdoku_puzzle_free(puzzle);
}

static bool cancel(void *user, uint64_t done, uint64_t total)
{
    (void)user, (void)done, (void)total;
    return false;
}

TEST(a_cancelled_check_is_undecided)
{
    const passdoku_box box = {7, 7};
    uint8_t clues[MAX_CELLS];
    random_puzzle(clues, box, 45);
    passdoku_puzzle *puzzle = new_puzzle(context, box, clues);
    passdoku_set_progress(context, cancel, NULL);
    passdoku_verdict verdict;
    assert_failed(context, passdoku_check(context, &verdict, puzzle), PASSDOKU_CANCELLED, "cancel");
    assert_int_equal(verdict, PASSDOKU_UNDECIDED);
    passdoku_puzzle_free(puzzle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(solving_and_checking_agree_with_brute_force),
        RUN(a_generated_puzzle_is_unique),
        RUN(a_sparse_64x64_is_solved_without_a_sat_solver),
        RUN(the_message_names_a_clash),
        RUN(two_missing_symbols_are_named_and_change_no_count),
        RUN(bad_arguments_are_named),
        RUN(a_cancelled_check_is_undecided),
    };
    return cmocka_run_group_tests_name("solve/public", tests, NULL, NULL);
}
