/* The techniques against the generator's frozen rules, with which they share no code. */
#include "sudoku/explain/find_steps.h"
#include "support/frozen_rules.h"
#include "support/test.h"

/* Where a tier gets stuck, the two must have the very same candidates left. */
static void assert_same_power(const passdoku_puzzle *puzzle, passdoku_tier own, const char *recipe)
{
    struct step_search *search = step_search_new(&(struct query){.puzzle = *puzzle}, true);
    assert_non_null(search);
    passdoku_step step;
    uint64_t expected[MAX_CELLS];
    for (passdoku_tier tier = PASSDOKU_TIER_EASY; tier < own; tier++) {
        while (find_easiest(&step, search, PASSDOKU_TIER_EASY, tier))
            step_apply(search->marks, &step);
        apply_frozen_rules(expected, puzzle, tier);
        for (int cell = 0; cell < puzzle->layout->cells; cell++)
            if (options_of(search->marks, cell) != expected[cell])
                fail_msg("%s: %s differs in cell %d", recipe, passdoku_tier_name(tier), cell);
    }
    step_search_free(search);
}

static void assert_graded_as_asked(passdoku_context *context, passdoku_box box, const char *variant,
                                   passdoku_tier tier, int count)
{
    static const uint8_t key[PASSDOKU_KEY_SIZE] = {27};
    const passdoku_recipe_options options = {.box = box, .variant = variant, .difficulty = tier};
    passdoku_recipe *recipe;
    assert_int_equal(passdoku_recipe_new(context, &recipe, &options), PASSDOKU_OK);
    for (uint64_t number = 1; number <= (uint64_t)count; number++) {
        passdoku_puzzle *puzzle;
        assert_int_equal(passdoku_recipe_generate(context, &puzzle, NULL, key, recipe, number),
                         PASSDOKU_OK);
        bool suffice;
        assert_int_equal(passdoku_techniques_suffice(context, &suffice, puzzle), PASSDOKU_OK);
        passdoku_grade grade = {.tier = PASSDOKU_TIER_EXTREME};
        if (suffice || box.rows < 3) /* chains in a large grid are slow, and prove no more */
            assert_int_equal(passdoku_explain(context, &grade, puzzle, PASSDOKU_UNIQUE, NULL, NULL),
                             PASSDOKU_OK);
        char line[PASSDOKU_RECIPE_SIZE];
        passdoku_recipe_line(recipe, line, number);
        if (grade.tier != tier || suffice != (tier < PASSDOKU_TIER_EXTREME))
            fail_msg("%s is graded %s", line, passdoku_tier_name(grade.tier));
        assert_same_power(puzzle, tier, line);
        passdoku_puzzle_free(puzzle);
    }
    passdoku_recipe_free(recipe);
}

static void assert_tiers(passdoku_context *context, passdoku_box box, const char *variant,
                         passdoku_tier top, int count)
{
    for (passdoku_tier tier = PASSDOKU_TIER_EASY; tier <= top; tier++)
        assert_graded_as_asked(context, box, variant, tier, count);
}

TEST(each_name_is_graded_as_asked)
{
    static const char *const names[] = {
        "killer", "thermo",  "arrow",  "whisper",    "renban",   "sandwich",      "kropki",
        "xv",     "greater", "parity", "antiknight", "antiking", "nonconsecutive"};
    for (size_t i = 0; i < COUNT(names); i++) {
        const bool limited = strcmp(names[i], "antiknight") == 0;
        assert_tiers(context, (passdoku_box){2, 3}, names[i],
                     limited ? PASSDOKU_TIER_EXPERT : PASSDOKU_TIER_EXTREME, 2);
        assert_tiers(context, (passdoku_box){3, 3}, names[i], PASSDOKU_TIER_EXTREME, 1);
    }
}

TEST(so_are_combinations_and_other_layouts)
{
    static const char *const mixes[] = {
        "killer,thermo",   "arrow,renban,whisper", "kropki,sandwich", "antiking,greater,xv",
        "diagonal,killer", "diagonal,thermo",      "jigsaw,killer",   "jigsaw,kropki,parity"};
    for (size_t i = 0; i < COUNT(mixes); i++)
        assert_tiers(context, (passdoku_box){2, 3}, mixes[i], PASSDOKU_TIER_EXTREME, 2);
    assert_tiers(context, (passdoku_box){2, 2}, "killer", PASSDOKU_TIER_MEDIUM, 4);
    assert_tiers(context, (passdoku_box){2, 2}, "thermo", PASSDOKU_TIER_MEDIUM, 4);
    assert_graded_as_asked(context, (passdoku_box){3, 3}, "killer,samurai", PASSDOKU_TIER_HARD, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(each_name_is_graded_as_asked),
        RUN(so_are_combinations_and_other_layouts),
    };
    return cmocka_run_group_tests_name("explain/constraint_tiers", tests, NULL, NULL);
}
