#include "sudoku/explain/advice.h"
#include "sudoku/explain/techniques/implications.h"
#include "sudoku/solve/solve.h"
#include "support/sample.h"
#include "support/sudoku.h"
#include "support/test.h"

TEST(techniques_are_in_the_order_of_tier_and_rating)
{
    for (const struct technique_info *info = techniques + 1; info < techniques + TECHNIQUES; info++)
        assert_true(info[-1].tier < info->tier ||
                    (info[-1].tier == info->tier && info[-1].rating <= info->rating));
}

TEST(a_chain_gains_a_tenth_beyond_each_length_of_the_scale)
{
    static const int lengths[] = {4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192};
    for (int i = 0; i < (int)COUNT(lengths); i++) {
        assert_int_equal(length_surcharge(lengths[i]), i);
        assert_int_equal(length_surcharge(lengths[i] + 1), i + 1);
    }
}

static bool note_first(void *first, const passdoku_step *step)
{
    *(passdoku_step *)first = *step;
    return false;
}

/* r1c1 and r5c5 share a diagonal. r1c5 and r5c1 see both, yet no region holds three of them. */
TEST(a_pair_strikes_outside_its_region_only_as_a_wing)
{
    struct sample sample;
    sample_lay_out(&sample, (passdoku_box){3, 3}, DIAGONALS);
    for (int i = 0; i < 9; i++)
        sample.marks[10 * i] = i == 0 || i == 4 ? first_bits(2) : first_bits(9) & ~first_bits(2);
    passdoku_grade grade;
    passdoku_step step;
    assert_int_equal(
        passdoku_explain(context, &grade, &sample.puzzle, PASSDOKU_MULTIPLE, note_first, &step),
        PASSDOKU_OK);
    assert_int_equal(step.technique, GENERAL_PAIR);
    assert_int_equal(grade.tier, PASSDOKU_TIER_EXPERT);
    assert_int_equal(grade.steps, 1);
    sample_free(&sample);
}

static void assert_is_allowed(void *candidates, const uint8_t *solution)
{
    for (int cell = 0; cell < 36; cell++)
        assert_true(((const uint64_t *)candidates)[cell] & bit(solution[cell] - 1));
}

TEST(advice_loses_no_solution)
{
    int seen[3] = {0}, settled = 0;
    for (int round = 0; round < 600; round++) {
        struct sample sample;
        const passdoku_box box = {2, 3};
        sample_lay_out(&sample, box, NO_TWIST);
        random_puzzle(sample.cells, box, 40);
        if (round % 3 == 0)
            sample.cells[test_random(36)] = (uint8_t)(test_random(6) + 1);
        uint64_t candidates[36];
        puzzle_candidates(candidates, &sample.puzzle);
        struct query query = {sample.puzzle, UINT64_MAX, assert_is_allowed, .user = candidates};
        advise_by_tiers(&query, candidates);
        solve(&query);
        seen[MIN(query.count, 2)]++;
        settled += !sample.cells[0] && !has_several(candidates[0]);
        sample_free(&sample);
    }
    assert_true(seen[0] > 50 && seen[1] > 50 && seen[2] > 50 && settled > 100);
}

static bool count_down(void *polls, uint64_t done, uint64_t total)
{
    (void)done, (void)total;
    return --*(int *)polls > 0;
}

TEST(it_can_be_cancelled_at_any_time_and_then_claims_no_more_than_it_found)
{
    struct sample sample;
    sample_lay_out(&sample, (passdoku_box){3, 3}, NO_TWIST);
    read_nine(sample.cells,
              "8..7....61...8...9.....23.4..92......1..7..6.3....68...5..6.......5.1.....28..4..");
    passdoku_grade whole, part;
    assert_int_equal(passdoku_grade_puzzle(context, &whole, &sample.puzzle), PASSDOKU_OK);
    assert_string_equal(whole.hardest, "dynamic forcing chain");
    assert_int_equal(whole.cells_left, 0);

    for (int allowed = 1; allowed < 200; allowed *= 3) {
        int polls = allowed;
        passdoku_set_progress(context, count_down, &polls);
        assert_int_equal(
            passdoku_explain(context, &part, &sample.puzzle, PASSDOKU_UNIQUE, NULL, NULL),
            PASSDOKU_CANCELLED);
        assert_int_equal(polls, 0);
        assert_true(part.cells_left > 0 && part.steps < whole.steps && part.rating <= whole.rating);
    }
    sample_free(&sample);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(techniques_are_in_the_order_of_tier_and_rating),
        RUN(a_chain_gains_a_tenth_beyond_each_length_of_the_scale),
        RUN(a_pair_strikes_outside_its_region_only_as_a_wing),
        RUN(advice_loses_no_solution),
        RUN(it_can_be_cancelled_at_any_time_and_then_claims_no_more_than_it_found),
    };
    return cmocka_run_group_tests_name("explain/grade", tests, NULL, NULL);
}
