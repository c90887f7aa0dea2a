/* passdoku/solve.h and passdoku/explain.h, as a caller sees them. */
#include <stdlib.h>

#include "support/parsed.h"
#include "support/test.h"

static const char pointing[] =
    "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
static const char two_ways[] = "1234\n3412\n2.4.\n4.2.";
static const char clashing[] = "AA..\n..CD\n.B..\n....";

struct listed {
    int wanted;
    unsigned seen; /* the symbols of r3c2 */
};

static bool note_solution(void *user, const uint8_t *solution)
{
    struct listed *listed = user;
    listed->seen |= 1U << solution[9];
    return --listed->wanted;
}

TEST(solutions_are_counted_and_listed_until_the_caller_has_enough)
{
    passdoku_puzzle *puzzle = parsed(context, two_ways);
    uint64_t count;
    assert_int_equal(passdoku_count_solutions(context, &count, puzzle, 9), PASSDOKU_OK);
    assert_int_equal(count, 2);
    struct listed all = {.wanted = 9};
    assert_int_equal(passdoku_list_solutions(context, &count, puzzle, 9, note_solution, &all),
                     PASSDOKU_OK);
    assert_int_equal(count, 2);
    assert_int_equal(all.seen, 1U << 1 | 1U << 3);
    assert_failed(context, passdoku_count_solutions(context, &count, puzzle, 0),
                  PASSDOKU_BAD_ARGUMENT, "at least 1");
    assert_failed(context, passdoku_list_solutions(context, &count, puzzle, 0, note_solution, &all),
                  PASSDOKU_BAD_ARGUMENT, "at least 1");
    passdoku_puzzle_free(puzzle);

    static const uint8_t no_clues[25 * 25];
    for (int side = 2; side <= 5; side++) {
        assert_int_equal(passdoku_puzzle_new(context, &puzzle, side, side, no_clues), PASSDOKU_OK);
        assert_int_equal(passdoku_list_solutions(context, &count, puzzle, UINT64_MAX, note_solution,
                                                 &(struct listed){.wanted = 7}),
                         PASSDOKU_OK);
        assert_int_equal(count, 7);
        passdoku_puzzle_free(puzzle);
    }
}

static void assert_diagnosis(passdoku_context *context, const char *text, passdoku_verdict verdict,
                             int solutions, const char *reason)
{
    passdoku_puzzle *puzzle = parsed(context, text);
    passdoku_diagnosis diagnosis;
    assert_int_equal(passdoku_diagnose(context, &diagnosis, puzzle), PASSDOKU_OK);
    assert_int_equal(diagnosis.verdict, verdict);
    assert_int_equal(diagnosis.solutions, solutions);
    assert_string_equal(diagnosis.reason, reason);
    if (verdict == PASSDOKU_UNIQUE)
        assert_memory_equal(diagnosis.solution, "\4\1\7\3\6\11\10\2\5", 9);
    passdoku_puzzle_free(puzzle);
}

TEST(a_diagnosis_speaks_in_the_symbols_of_the_puzzle)
{
    assert_diagnosis(context, pointing, PASSDOKU_UNIQUE, 1, "no other way to fill it exists");
    assert_diagnosis(context, two_ways, PASSDOKU_MULTIPLE, 2,
                     "two solutions differ in r3c2, r3c4, r4c2 and r4c4");
    assert_diagnosis(context, clashing, PASSDOKU_NONE, 0,
                     "row 1 has A in r1c1 and r1c2; box 1 has A in r1c1 and r1c2");
}

TEST(a_clue_beyond_the_17_is_spare)
{
    char text[sizeof pointing];
    memcpy(text, pointing, sizeof text);
    text[1] = '1';
    passdoku_puzzle *puzzle = parsed(context, text);
    int cells[18], count;
    const char *names;
    assert_int_equal(passdoku_spare_clues(context, cells, &count, puzzle), PASSDOKU_OK);
    const passdoku_layout *layout = passdoku_puzzle_layout(puzzle);
    assert_int_equal(passdoku_name_cells(context, &names, layout, cells, count, 9), PASSDOKU_OK);
    assert_string_equal(names, "r1c2");
    assert_failed(context, passdoku_name_cells(context, &names, layout, (int[]){81}, 1, 1),
                  PASSDOKU_BAD_ARGUMENT, "no cell 81");
    passdoku_puzzle_free(puzzle);
}

TEST(another_box_is_offered_only_if_the_box_was_assumed)
{
    static const char line[] = "..5.......3..13..44..6........6...5.";
    passdoku_puzzle *assumed = parsed(context, line), *stated;
    uint8_t clues[sizeof line - 1];
    for (int cell = 0; line[cell]; cell++)
        clues[cell] = (uint8_t)passdoku_puzzle_clue(assumed, cell);
    assert_int_equal(passdoku_puzzle_new(context, &stated, 2, 3, clues), PASSDOKU_OK);
    assert_true(passdoku_puzzle_box_assumed(assumed) && !passdoku_puzzle_box_assumed(stated));
    passdoku_box box;
    assert_int_equal(passdoku_other_box(context, &box, assumed), PASSDOKU_OK);
    assert_true(box.rows == 3 && box.columns == 2);
    assert_int_equal(passdoku_other_box(context, &box, stated), PASSDOKU_OK);
    assert_true(box.rows == 0 && box.columns == 0);
    passdoku_puzzle_free(assumed);
    passdoku_puzzle_free(stated);
}

TEST(a_grade_has_words_and_json)
{
    passdoku_puzzle *puzzle = parsed(context, pointing);
    passdoku_grade grade;
    const char *text;
    assert_int_equal(passdoku_grade_puzzle(context, &grade, puzzle), PASSDOKU_OK);
    assert_int_equal(grade.cells_left, 0);
    assert_int_equal(passdoku_grade_text(context, &text, &grade), PASSDOKU_OK);
    assert_string_equal(text, "2.6 medium pointing");
    assert_int_equal(passdoku_grade_json(context, &text, &grade), PASSDOKU_OK);
    assert_string_equal(
        text, "{\"rating\":2.6,\"tier\":\"medium\",\"technique\":\"pointing\",\"finished\":true}");
    grade.tier = 99;
    assert_failed(context, passdoku_grade_text(context, &text, &grade), PASSDOKU_BAD_ARGUMENT,
                  "tier");
    assert_failed(context, passdoku_grade_json(context, &text, &grade), PASSDOKU_BAD_ARGUMENT,
                  "tier");
    passdoku_puzzle_free(puzzle);
}

static void assert_limits(passdoku_context *context, const char *text, const char *no_grade,
                          passdoku_status hint_status, const char *no_hint)
{
    passdoku_puzzle *puzzle = parsed(context, text);
    passdoku_grade grade;
    const char *hint;
    bool suffice;
    if (no_grade)
        assert_failed(context, passdoku_grade_puzzle(context, &grade, puzzle),
                      PASSDOKU_BAD_ARGUMENT, no_grade);
    assert_failed(context, passdoku_hint(context, &hint, puzzle), hint_status, no_hint);
    assert_null(hint);
    assert_int_equal(passdoku_techniques_suffice(context, &suffice, puzzle), PASSDOKU_OK);
    assert_int_equal(suffice, !no_grade);
    passdoku_puzzle_free(puzzle);
}

TEST(it_says_why_there_is_no_grade_or_hint)
{
    assert_limits(context, clashing, "row 1 has A", PASSDOKU_BAD_ARGUMENT, "no solution");
    assert_limits(context, two_ways, "multiple", PASSDOKU_NOT_FOUND, "no technique applies");
    assert_limits(context, "1234\n3412\n2143\n4321", NULL, PASSDOKU_NOT_FOUND, "full");
}

struct player {
    passdoku_context *context;
    passdoku_diagnosis diagnosis;
    int steps, filled, struck;
};

static bool check_step(void *user, const passdoku_step *step)
{
    struct player *player = user;
    const uint8_t *solution = player->diagnosis.solution;
    const int filled = passdoku_step_cell(step);
    assert_int_equal(passdoku_step_symbol(step), filled < 0 ? 0 : solution[filled]);
    player->filled += filled >= 0;
    for (int cell = 0; cell < 81; cell++) {
        assert_false(passdoku_step_strikes(step, cell) >> (solution[cell] - 1) & 1);
        assert_int_equal(passdoku_step_fills(step, cell), cell == filled ? solution[cell] : 0);
        player->struck += passdoku_step_strikes(step, cell) != 0;
    }
    assert_int_equal(passdoku_step_strikes(step, -1), 0);
    if (player->steps++)
        return true;
    const char *text;
    assert_string_equal(passdoku_step_technique(step), "hidden single");
    assert_int_equal(passdoku_step_rating(step), 12);
    assert_int_equal(passdoku_step_text(player->context, &text, step), PASSDOKU_OK);
    assert_string_equal(text, "The only place for 4 in box 4 is r6c2.");
    assert_int_equal(passdoku_step_json(player->context, &text, step), PASSDOKU_OK);
    assert_non_null(
        strstr(text, "\"placements\":[{\"cell\":46,\"symbol\":4}],\"eliminations\":[]}"));
    return true;
}

TEST(the_steps_lead_to_the_solution_and_a_hint_to_the_next_cell)
{
    passdoku_puzzle *puzzle = parsed(context, pointing);
    struct player player = {.context = context};
    passdoku_grade grade;
    const char *hint;
    assert_int_equal(passdoku_diagnose(context, &player.diagnosis, puzzle), PASSDOKU_OK);
    assert_int_equal(
        passdoku_explain(context, &grade, puzzle, PASSDOKU_UNDECIDED, check_step, &player),
        PASSDOKU_OK);
    assert_int_equal(player.steps, grade.steps);
    assert_int_equal(player.filled, 81 - 17);
    assert_true(player.struck > 0);
    assert_int_equal(passdoku_hint(context, &hint, puzzle), PASSDOKU_OK);
    assert_string_equal(hint, "The only place for 4 in box 4 is r6c2.\n");
    passdoku_puzzle_free(puzzle);
}

static bool word_step(void *context, const passdoku_step *step)
{
    const char *json;
    assert_int_equal(passdoku_step_json(context, &json, step), PASSDOKU_OK);
    return true;
}

TEST(a_false_verdict_does_no_harm)
{
    for (int round = 0; round < 300; round++) {
        const int n = round % 10 ? 6 : 9;
        uint8_t clues[81] = {0};
        for (int i = 0; i < n * n / 4; i++)
            clues[test_random((uint32_t)(n * n))] = (uint8_t)(1 + test_random((uint32_t)n));
        passdoku_puzzle *puzzle;
        assert_int_equal(passdoku_puzzle_new(context, &puzzle, n / 3, 3, clues), PASSDOKU_OK);
        assert_int_equal(
            passdoku_explain(context, NULL, puzzle, PASSDOKU_UNIQUE, word_step, context),
            PASSDOKU_OK);
        passdoku_puzzle_free(puzzle);
    }
}

static bool word_grade(void *context, uint64_t done, uint64_t total)
{
    (void)done, (void)total;
    const char *text;
    return !passdoku_grade_text(context, &text, &(passdoku_grade){0});
}

TEST(a_hint_survives_a_progress_callback_that_uses_the_context)
{
    passdoku_puzzle *puzzle =
        parsed(context,
               "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..");
    const char *hint;
    assert_int_equal(passdoku_hint(context, &hint, puzzle), PASSDOKU_OK);
    char *expected = strdup(hint);
    passdoku_set_progress(context, word_grade, context);
    assert_int_equal(passdoku_hint(context, &hint, puzzle), PASSDOKU_OK);
    assert_string_equal(hint, expected);
    free(expected);
    passdoku_puzzle_free(puzzle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(solutions_are_counted_and_listed_until_the_caller_has_enough),
        RUN(a_diagnosis_speaks_in_the_symbols_of_the_puzzle),
        RUN(a_clue_beyond_the_17_is_spare),
        RUN(another_box_is_offered_only_if_the_box_was_assumed),
        RUN(a_grade_has_words_and_json),
        RUN(it_says_why_there_is_no_grade_or_hint),
        RUN(the_steps_lead_to_the_solution_and_a_hint_to_the_next_cell),
        RUN(a_false_verdict_does_no_harm),
        RUN(a_hint_survives_a_progress_callback_that_uses_the_context),
    };
    return cmocka_run_group_tests_name("explain/public", tests, NULL, NULL);
}
