/* Every step that any finder can report under random constraints, against brute force. */
#include "sudoku/explain/find_steps.h"
#include "sudoku/explain/techniques/constrained/rivals.h"
#include "sudoku/explain/words.h"
#include "support/constrained.h"
#include "support/test.h"

struct trial {
    uint64_t possible[MAX_CELLS]; /* the symbols that a cell has in any solution */
    int seen[TECHNIQUES];
    int steps;
};

static void assert_worded(const passdoku_step *step)
{
    struct buffer text = {0};
    say_step(&text, step);
    const char *words = buffer_string(&text);
    if (strpbrk(words, "{}") || strstr(words, "  ") || strstr(words, " .") || strstr(words, " ,") ||
        strstr(words, " -") || words[text.size - 1] != '.')
        fail_msg("a part is missing from: %s", words);
    buffer_free(&text);
}

/* A link from one cell to another names its region or its constraint. */
static void assert_links_have_reasons(const passdoku_step *step)
{
    for (const struct link *link = step->links; link < step->links + step->link_count; link++)
        if (!link->holds && link->cause != SUPPOSED && link->region == NO_REGION &&
            link->candidate.cell != step->links[link->cause].candidate.cell)
            assert_int_not_equal(constraint_behind(step, link), NO_CONSTRAINT);
}

static void examine(struct step_search *search, const passdoku_step *step)
{
    struct trial *trial = search->user;
    bool sound =
        !step->places || trial->possible[step->placement.cell] == bit(step->placement.symbol);
    for (int i = 0; i < step->strike_count; i++)
        sound = sound && !(step->strikes[i].symbols & trial->possible[step->strikes[i].cell]);
    for (int cell = 0; cell < step->marks->layout->cells; cell++) {
        const int symbol = passdoku_step_fills(step, cell);
        sound = sound && (!symbol || trial->possible[cell] == bit(symbol - 1));
    }
    if (!sound)
        fail_msg("a step of the %s loses a solution", techniques[step->technique].name);
    if (trial->seen[step->technique]++ < 200) {
        assert_worded(step);
        assert_links_have_reasons(step);
    }
}

/* Examines the step, and now and then all that could be done instead. Chains abound. */
static bool compare_with_all(void *user, const passdoku_step *step)
{
    struct step_search *search = user;
    struct trial *trial = search->user;
    const int turn = trial->steps++;
    examine(search, step);
    for (enum technique technique = 0; turn % 12 == 0 && technique < TECHNIQUES; technique++)
        if (technique < XY_LOOP || turn % 240 == 0)
            find_steps(search, technique);
    step_apply(search->marks, step);
    return true;
}

static void try_sample(passdoku_context *context, struct trial *trial,
                       struct constrained_options options)
{
    struct constrained sample = random_constrained(context, options);
    const size_t cells = (size_t)options.layout->cells;
    memset(trial->possible, 0, sizeof trial->possible);
    for (size_t i = 0; i < sample.solutions.size; i++)
        trial->possible[i % cells] |= bit(sample.solutions.bytes[i] - 1);

    bool suffice;
    assert_int_equal(passdoku_techniques_suffice(context, &suffice, sample.puzzle), PASSDOKU_OK);
    assert_true(!suffice || sample.count == 1);
    if (sample.count) {
        struct step_search *search =
            step_search_new(&(struct query){.puzzle = *sample.puzzle}, sample.count == 1);
        assert_non_null(search);
        search->take = examine;
        search->user = trial;
        passdoku_grade grade;
        assert_int_equal(passdoku_explain(context, &grade, sample.puzzle, PASSDOKU_UNDECIDED,
                                          compare_with_all, search),
                         PASSDOKU_OK);
        assert_int_equal(suffice, grade.tier < PASSDOKU_TIER_EXTREME);
        step_search_free(search);
    }
    constrained_free(&sample);
}

static passdoku_layout *layout_number(passdoku_context *context, int number)
{
    static const struct {
        passdoku_box box;
        const char *variant;
    } layouts[] = {{{2, 3}, ""}, {{2, 2}, ""},     {{3, 2}, "diagonal"}, {{2, 3}, "disjoint"},
                   {{2, 3}, ""}, {{2, 2}, "twin"}, {{2, 2}, "cube"}};
    const int i = number % (int)COUNT(layouts);
    passdoku_layout *layout;
    assert_int_equal(passdoku_layout_new(context, &layout, layouts[i].box, layouts[i].variant),
                     PASSDOKU_OK);
    return layout;
}

TEST(no_step_loses_a_solution)
{
    enum { ROUNDS = 20 * KINDS };
    struct trial trial = {0};
    for (int round = 0; round < ROUNDS; round++) {
        passdoku_layout *layout = layout_number(context, round);
        try_sample(context, &trial,
                   (struct constrained_options){
                       layout,
                       .kinds = bit(round % KINDS) | bit((int)test_random(PASSDOKU_ANTIKNIGHT)),
                       .most_solutions = test_random(2) ? 1 : 6, .killer = test_random(3) == 0,
                       .marks = test_random(4) == 0, .spoilt = test_random(5) == 0});
        passdoku_layout_free(layout);
    }
    for (enum technique technique = 0; technique < TECHNIQUES; technique++) {
        const enum family family = techniques[technique].family;
        if (family == FAMILY_RECTANGLES || family == FAMILY_BUGS)
            assert_int_equal(trial.seen[technique], 0);
        else if (techniques[technique].kinds && !trial.seen[technique])
            fail_msg("the %s never came up", techniques[technique].name);
    }
}

/* Each of these has far more combinations than could be gone through. */
TEST(the_work_on_a_huge_cage_or_sandwich_is_bounded)
{
    enum { N = 64 };
    static const uint8_t no_clues[N * N];
    int row[N];
    for (int i = 0; i < N; i++)
        row[i] = i;
    const passdoku_constraint constraints[] = {{PASSDOKU_CAGE, row, 30, 975},
                                               {PASSDOKU_CAGE, row + 30, 30, 0},
                                               {PASSDOKU_SANDWICH, row, N, 1500}};
    passdoku_layout *layout;
    assert_int_equal(passdoku_layout_new(context, &layout, (passdoku_box){8, 8}, ""), PASSDOKU_OK);
    passdoku_puzzle *puzzle =
        new_constrained(context, layout, no_clues, NULL, constraints, COUNT(constraints));
    bool suffice;
    assert_int_equal(passdoku_techniques_suffice(context, &suffice, puzzle), PASSDOKU_OK);
    assert_false(suffice);
    passdoku_puzzle_free(puzzle);
    passdoku_layout_free(layout);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(no_step_loses_a_solution),
        RUN(the_work_on_a_huge_cage_or_sandwich_is_bounded),
    };
    return cmocka_run_group_tests_name("explain/constraint_steps", tests, NULL, NULL);
}
