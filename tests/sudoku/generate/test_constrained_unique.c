/* Generated puzzles with constraints, judged by a SAT encoding that is not the library's. */
#include "support/constrained.h"
#include "support/generated.h"
#include "support/sat.h"

/* ---- The encoding itself ---- */

/* Returns the number of solutions. */
static int compare_with_brute_force(passdoku_context *context, struct constrained_options options)
{
    struct constrained sample = random_constrained(context, options);
    const int cells = passdoku_puzzle_cells(sample.puzzle);
    struct buffer found = {0};
    const int count = sat_solutions(&found, sample.puzzle, ALL_KINDS, sample.count + 1);
    assert_int_equal(count, sample.count);
    for (size_t at = 0; at < found.size; at += (size_t)cells)
        assert_true(index_of_grid(&sample.solutions, found.bytes + at, cells) != SIZE_MAX);
    buffer_free(&found);
    constrained_free(&sample);
    return count;
}

TEST(the_encoding_of_each_kind_has_the_solutions_of_brute_force)
{
    passdoku_layout *layout;
    assert_int_equal(passdoku_layout_new(context, &layout, (passdoku_box){2, 3}, NULL), 0);
    int seen[3] = {0}; /* no solution, one, several */
    for (int round = 0; round < 4 * KINDS; round++) {
        const struct constrained_options options = {layout, .kinds = UINT64_C(1) << round / 4,
                                                    .most_solutions = round % 4 ? 20 : 1,
                                                    .spoilt = round % 4 == 3};
        const int count = compare_with_brute_force(context, options);
        seen[MIN(count, 2)]++;
    }
    assert_true(seen[0] && seen[1] && seen[2]);
    passdoku_layout_free(layout);
}

/* ---- Generated puzzles ---- */

static void assert_unique(const passdoku_puzzle *puzzle)
{
    struct buffer found = {0};
    assert_of(puzzle, sat_solutions(&found, puzzle, ALL_KINDS, 2) == 1);
    for (int cell = 0; cell < passdoku_puzzle_cells(puzzle); cell++)
        assert_of(puzzle, found.bytes[cell] == passdoku_puzzle_solution(puzzle, cell));
    buffer_free(&found);
}

static void check(passdoku_context *context, passdoku_recipe_options options)
{
    passdoku_puzzle *puzzle = generated(context, options, 1);
    assert_unique(puzzle);
    for (int i = 0; i < NAMES; i++)
        if (names[i].kinds & kinds_of_variant(options.variant))
            assert_of(puzzle, sat_solutions(NULL, puzzle, ~names[i].kinds, 2) == 2);
    passdoku_puzzle_free(puzzle);
}

static void check_each_name_and_tier(passdoku_context *context, int size)
{
    for (int i = 0; i < NAMES; i++)
        for (passdoku_tier tier = PASSDOKU_TIER_EASY; tier <= PASSDOKU_TIER_EXTREME; tier++)
            if (size != 6 || tier != PASSDOKU_TIER_EXTREME ||
                names[i].kinds != kinds_of_variant("antiknight"))
                check(context, options_of(size, names[i].text, tier));
}

TEST(each_name_in_each_tier_at_size_6)
{
    check_each_name_and_tier(context, 6);
}

TEST(each_name_in_each_tier_at_size_9)
{
    check_each_name_and_tier(context, 9);
}

TEST(combinations_other_sizes_and_layouts)
{
    static const struct {
        const char *variant;
        int size;
        passdoku_tier tier;
        passdoku_symmetry symmetry;
    } cases[] = {
        {"killer", 4, PASSDOKU_TIER_MEDIUM, PASSDOKU_SYMMETRY_NONE},
        {"thermo", 4, PASSDOKU_TIER_EASY, PASSDOKU_SYMMETRY_NONE},
        {"greater,kropki", 4, PASSDOKU_TIER_NONE, PASSDOKU_SYMMETRY_NONE},
        {"arrow,sandwich,xv", 6, PASSDOKU_TIER_HARD, PASSDOKU_SYMMETRY_NONE},
        {"antiking,jigsaw,renban", 6, PASSDOKU_TIER_MEDIUM, PASSDOKU_SYMMETRY_NONE},
        {"diagonal,parity,whisper", 6, PASSDOKU_TIER_EXTREME, PASSDOKU_SYMMETRY_MIRROR},
        {"killer,thermo", 8, PASSDOKU_TIER_EXPERT, PASSDOKU_SYMMETRY_NONE},
        {"antiknight,thermo", 9, PASSDOKU_TIER_HARD, PASSDOKU_SYMMETRY_ROTATE180},
        {"arrow,renban,whisper", 9, PASSDOKU_TIER_MEDIUM, PASSDOKU_SYMMETRY_NONE},
        {"greater,kropki,xv", 9, PASSDOKU_TIER_EASY, PASSDOKU_SYMMETRY_DIAGONAL},
        {"antiking,antiknight,nonconsecutive", 9, PASSDOKU_TIER_NONE, PASSDOKU_SYMMETRY_NONE},
        {"diagonal,killer", 9, PASSDOKU_TIER_HARD, PASSDOKU_SYMMETRY_ROTATE90},
        {"jigsaw,killer", 9, PASSDOKU_TIER_MEDIUM, PASSDOKU_SYMMETRY_NONE},
        {"diagonal,jigsaw,kropki", 9, PASSDOKU_TIER_MEDIUM, PASSDOKU_SYMMETRY_NONE},
        {"killer,samurai", 9, PASSDOKU_TIER_MEDIUM, PASSDOKU_SYMMETRY_NONE},
        {"greater", 10, PASSDOKU_TIER_MEDIUM, PASSDOKU_SYMMETRY_NONE},
        {"thermo", 12, PASSDOKU_TIER_HARD, PASSDOKU_SYMMETRY_NONE},
        {"greater,thermo", 14, PASSDOKU_TIER_EASY, PASSDOKU_SYMMETRY_NONE},
        {"kropki", 15, PASSDOKU_TIER_MEDIUM, PASSDOKU_SYMMETRY_NONE},
        {"killer", 16, PASSDOKU_TIER_EASY, PASSDOKU_SYMMETRY_NONE},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        passdoku_recipe_options options =
            options_of(cases[i].size, cases[i].variant, cases[i].tier);
        options.symmetry = cases[i].symmetry;
        check(context, options);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(the_encoding_of_each_kind_has_the_solutions_of_brute_force),
        RUN(each_name_in_each_tier_at_size_6),
        RUN(each_name_in_each_tier_at_size_9),
        RUN(combinations_other_sizes_and_layouts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
