/* Every step that any finder can report, against the complete solver. */
#include "sudoku/explain/find_steps.h"
#include "sudoku/explain/words.h"
#include "sudoku/grid/tier.h"
#include "support/sample.h"
#include "support/sudoku.h"
#include "support/test.h"

struct trial {
    passdoku_context *context;
    struct sample sample;
    int seen[TECHNIQUES];
    int steps;
    passdoku_tier lowest_tier; /* of all steps on the present marks */
    int lowest_rating;         /* within that tier */
};

static bool denies(const struct link *link, int cell, int symbol)
{
    return !link->holds && link->candidate.cell == cell && link->candidate.symbol == symbol;
}

static void assert_denied_just_before(const struct link *links, int index, int cell, int symbol)
{
    while (!denies(&links[--index], cell, symbol))
        assert_true(index > 0 && !links[index].holds);
}

/* No other case of its cell or region is left. */
static void assert_forced(const struct pencil_marks *marks, const struct link *links, int index)
{
    const passdoku_layout *layout = marks->layout;
    const struct candidate forced = links[index].candidate;
    const int region = links[index].region;
    assert_true(region == NO_REGION ||
                (layout_is_full(layout, region) && layout_holds(layout, region, forced.cell)));
    for (int i = 0; i < layout->symbols; i++) {
        const int cell = region == NO_REGION ? forced.cell : layout->cells_in[region].items[i];
        const int symbol = region == NO_REGION ? i : forced.symbol;
        if (marks->candidates[cell] & bit(symbol) &&
            (cell != forced.cell || symbol != forced.symbol))
            assert_denied_just_before(links, index, cell, symbol);
    }
}

static void assert_ruled_out(const passdoku_layout *layout, const struct link *links, int index)
{
    const struct link link = links[index], cause = links[link.cause];
    assert_true(link.cause < index && cause.holds);
    assert_int_equal(link.candidate.cell == cause.candidate.cell, link.region == NO_REGION);
    assert_int_equal(link.candidate.symbol != cause.candidate.symbol, link.region == NO_REGION);
    assert_true(link.region == NO_REGION ||
                (layout_holds(layout, link.region, link.candidate.cell) &&
                 layout_holds(layout, link.region, cause.candidate.cell)));
}

static void assert_links_follow(const struct pencil_marks *marks, const passdoku_step *step)
{
    for (int i = 0; i < step->link_count; i++) {
        if (step->links[i].cause == SUPPOSED)
            continue;
        if (step->links[i].holds)
            assert_forced(marks, step->links, i);
        else
            assert_ruled_out(marks->layout, step->links, i);
    }
}

static void assert_sound(const struct sample *sample, const struct pencil_marks *marks,
                         const passdoku_step *step)
{
    bool sound =
        !step->places || sample->possible[step->placement.cell] == bit(step->placement.symbol);
    for (int i = 0; i < step->strike_count; i++) {
        const struct strike strike = step->strikes[i];
        assert_true(strike.symbols && !(strike.symbols & ~marks->candidates[strike.cell]));
        sound = sound && !(strike.symbols & sample->possible[strike.cell]);
    }
    if (!sound)
        fail_msg("a step of the %s loses a solution", techniques[step->technique].name);
    assert_links_follow(marks, step);
}

static void assert_worded(const passdoku_step *step)
{
    struct buffer text = {0};
    say_step(&text, step);
    const char *words = buffer_string(&text);
    if (strpbrk(words, "{}") || strstr(words, "  ") || strstr(words, " .") || strstr(words, " ,"))
        fail_msg("a part is missing from: %s", words);
    buffer_free(&text);
}

static void examine(struct step_search *search, const passdoku_step *step)
{
    struct trial *trial = search->user;
    const passdoku_tier tier = techniques[step->technique].tier;
    assert_sound(&trial->sample, search->marks, step);
    if (trial->seen[step->technique]++ < 100)
        assert_worded(step);
    if (tier < trial->lowest_tier ||
        (tier == trial->lowest_tier && step->rating < trial->lowest_rating)) {
        trial->lowest_tier = tier;
        trial->lowest_rating = step->rating;
    }
}

/* Examines all that could be done instead. Chains abound, so they only get a turn now and then. */
static bool compare_with_all(void *user, const passdoku_step *step)
{
    const struct pencil_marks *marks = step->marks;
    struct step_search *search = user;
    struct trial *trial = search->user;
    const bool chains_too = trial->steps++ % (step->link_count ? 16 : 1000) == 0;
    assert_sound(&trial->sample, marks, step);
    trial->lowest_tier = TIERS;
    for (enum technique technique = 0; technique < TECHNIQUES; technique++)
        if (chains_too || technique <= step->technique ||
            (step->technique > NAKED_SINGLE && technique < XY_LOOP))
            find_steps(search, technique);
    assert_int_equal(techniques[step->technique].tier, trial->lowest_tier);
    /* A forcing chain's length depends on how the puzzle lies, and its copy lies otherwise. */
    const int slack = step->technique >= NISHIO && marks->unique && !marks->layout->variant;
    assert_in_range(step->rating, trial->lowest_rating - slack, trial->lowest_rating + slack);
    step_apply(search->marks, step);
    return true;
}

static void try_sample(struct trial *trial)
{
    const struct query query = {.puzzle = trial->sample.puzzle};
    const bool unique = trial->sample.solutions == 1;
    struct step_search *search = step_search_new(&query, unique);
    assert_non_null(search);
    search->take = examine;
    search->user = trial;
    passdoku_grade grade;
    assert_int_equal(passdoku_explain(trial->context, &grade, &query.puzzle,
                                      unique ? PASSDOKU_UNIQUE : PASSDOKU_MULTIPLE,
                                      compare_with_all, search),
                     PASSDOKU_OK);
    assert_true(unique || grade.cells_left > 0);
    step_search_free(search);
    sample_free(&trial->sample);
}

/* The first that has not come up, needs no constraints and is not excused, or TECHNIQUES. */
static int first_unseen(const struct trial *trial, const bool *excused)
{
    int technique = 0;
    while (technique < TECHNIQUES &&
           (trial->seen[technique] || techniques[technique].kinds || excused[technique]))
        technique++;
    return technique;
}

struct rounds {
    enum twist first_twist;
    int twists;
    uint64_t most_solutions;
    int least_rounds;
    bool excused[TECHNIQUES];
};

/* Goes on until each technique has come up. Every other round has pencil marks. */
static void try_samples(struct trial *trial, struct rounds rounds)
{
    static const passdoku_box shapes[] = {{2, 3}, {3, 3}, {3, 2}, {2, 2}, {2, 3}, {4, 2}, {3, 2}};
    for (int round = 0;
         round < rounds.least_rounds || first_unseen(trial, rounds.excused) < TECHNIQUES; round++) {
        if (round == 1000)
            fail_msg("the %s never came up", techniques[first_unseen(trial, rounds.excused)].name);
        sample_lay_out(&trial->sample, shapes[round % (int)COUNT(shapes)],
                       rounds.first_twist + (unsigned)(round / 2 % rounds.twists));
        sample_dig(&trial->sample, rounds.most_solutions, round % 2);
        try_sample(trial);
    }
}

TEST(each_step_in_a_plain_sudoku_is_sound_and_the_easiest)
{
    struct trial trial = {.context = context};
    sample_lay_out(&trial.sample, (passdoku_box){2, 5}, NO_TWIST);
    sample_dig(&trial.sample, 1, false);
    try_sample(&trial);

    /* Few random puzzles have a BUG of type 2. */
    sample_lay_out(&trial.sample, (passdoku_box){3, 3}, NO_TWIST);
    read_nine(trial.sample.cells,
              ".1....5.....962......4....2..2..76.1...1.......853.4..5416.....8......5..36....1.");
    sample_solve(&trial.sample);
    try_sample(&trial);

    try_samples(&trial, (struct rounds){NO_TWIST, 1, .most_solutions = 1, .least_rounds = 70});
}

TEST(so_it_is_with_more_regions_or_short_ones)
{
    try_samples(&(struct trial){.context = context},
                (struct rounds){DIAGONALS, TWISTS - DIAGONALS, .most_solutions = 1,
                                .least_rounds = 112, .excused = {[BUG_2] = true}});
}

TEST(no_step_loses_one_of_several_solutions)
{
    try_samples(&(struct trial){.context = context},
                (struct rounds){NO_TWIST, TWISTS, .most_solutions = 3, .least_rounds = 40,
                                .excused = {[RECTANGLE_1] = true,
                                            [RECTANGLE_2] = true,
                                            [RECTANGLE_3] = true,
                                            [RECTANGLE_4] = true,
                                            [BUG_1] = true,
                                            [BUG_2] = true}});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(each_step_in_a_plain_sudoku_is_sound_and_the_easiest),
        RUN(so_it_is_with_more_regions_or_short_ones),
        RUN(no_step_loses_one_of_several_solutions),
    };
    return cmocka_run_group_tests_name("explain/steps", tests, NULL, NULL);
}
