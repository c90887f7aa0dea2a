/* Fingerprints, against disguises and canonical forms. */
#include "book/selection/fingerprint.h"
#include "sudoku/grid/puzzle.h"
#include "support/generated.h"

static uint64_t fingerprint_of_image(passdoku_context *context, const passdoku_puzzle *puzzle,
                                     const passdoku_transformation *transformation)
{
    passdoku_puzzle *image;
    assert_int_equal(passdoku_transform(context, &image, transformation, puzzle), PASSDOKU_OK);
    const uint64_t fingerprint = puzzle_fingerprint(image);
    passdoku_puzzle_free(image);
    return fingerprint;
}

static passdoku_transformation *identity(passdoku_context *context, const passdoku_puzzle *puzzle)
{
    passdoku_transformation *transformation;
    assert_int_equal(passdoku_transformation_new(context, &transformation, puzzle->layout),
                     PASSDOKU_OK);
    return transformation;
}

TEST(a_disguise_keeps_it_at_any_size)
{
    static const int sizes[] = {4, 6, 9, 12, 16};
    for (size_t i = 0; i < COUNT(sizes); i++) {
        passdoku_puzzle *puzzle = generated(context, options_of(sizes[i], NULL, 0), 1);
        passdoku_transformation *disguise = identity(context, puzzle);
        for (uint64_t number = 1; number <= 8; number++) {
            assert_int_equal(passdoku_disguise(context, disguise, test_key, number), PASSDOKU_OK);
            passdoku_transpose(disguise); /* wide boxes become tall */
            assert_int_equal(fingerprint_of_image(context, puzzle, disguise),
                             puzzle_fingerprint(puzzle));
        }
        passdoku_transformation_free(disguise);
        passdoku_puzzle_free(puzzle);
    }
}

static void check_turned(passdoku_context *context, int size, const char *variant)
{
    passdoku_puzzle *puzzle = generated(context, options_of(size, variant, 0), 1);
    passdoku_puzzle *other = generated(context, options_of(size, variant, 0), 2);
    const uint64_t fingerprint = puzzle_fingerprint(puzzle);
    assert_of(other, puzzle_fingerprint(other) != fingerprint);

    passdoku_transformation *turn = identity(context, puzzle);
    for (int i = 0; i < 8; i++) {
        i % 2 ? passdoku_transpose(turn) : passdoku_mirror(turn);
        assert_of(puzzle, fingerprint_of_image(context, puzzle, turn) == fingerprint);
    }
    passdoku_transformation_free(turn);
    passdoku_puzzle_free(puzzle);
    passdoku_puzzle_free(other);
}

TEST(turning_keeps_it_in_variants_and_with_constraints)
{
    check_turned(context, 4, "killer");
    check_turned(context, 6, "jigsaw");
    check_turned(context, 6, "diagonal,twin");
    for (int i = 0; i < NAMES; i++)
        check_turned(context, 6, names[i].text);
}

/* It is the cells of the constraints that must tell these apart. */
TEST(puzzles_without_clues_differ_and_keep_it_when_symbols_are_reversed)
{
    static const char *const variants[] = {"killer", "sandwich", "greater"};
    for (size_t i = 0; i < COUNT(variants); i++) {
        passdoku_puzzle *one = generated(context, options_of(6, variants[i], 0), 1);
        passdoku_puzzle *two = generated(context, options_of(6, variants[i], 0), 2);
        uint8_t none[36] = {0}, reversed[36];
        passdoku_puzzle bare = {one->layout, none, NULL, one->solution,
                                .constraints = one->constraints};
        const uint64_t fingerprint = puzzle_fingerprint(&bare);
        for (int cell = 0; cell < 36; cell++)
            reversed[cell] = (uint8_t)(7 - one->solution[cell]);
        bare.solution = reversed;
        assert_int_equal(puzzle_fingerprint(&bare), fingerprint);
        bare.solution = two->solution;
        assert_int_not_equal(puzzle_fingerprint(&bare), fingerprint);
        passdoku_puzzle_free(one);
        passdoku_puzzle_free(two);
    }
}

TEST(at_4x4_it_is_equal_just_if_the_canonical_form_is)
{
    enum { PUZZLES = 300 };
    static passdoku_form forms[PUZZLES];
    uint64_t fingerprints[PUZZLES];
    int same = 0;
    for (int i = 0; i < PUZZLES; i++) {
        const passdoku_recipe_options options = {
            {2, 2}, .clues = 6 + i % 2 * 2, .symmetry = PASSDOKU_SYMMETRY_ROTATE180};
        passdoku_puzzle *puzzle = generated(context, options, i + 1);
        assert_int_equal(passdoku_canonical_form(context, &forms[i], puzzle), PASSDOKU_OK);
        fingerprints[i] = puzzle_fingerprint(puzzle);
        passdoku_puzzle_free(puzzle);
        for (int j = 0; j < i; j++) {
            const bool equal = memcmp(&forms[i], &forms[j], sizeof *forms) == 0;
            assert_int_equal(fingerprints[i] == fingerprints[j], equal);
            same += equal;
        }
    }
    assert_in_range(same, 100, PUZZLES * PUZZLES / 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_disguise_keeps_it_at_any_size),
        RUN(turning_keeps_it_in_variants_and_with_constraints),
        RUN(puzzles_without_clues_differ_and_keep_it_when_symbols_are_reversed),
        RUN(at_4x4_it_is_equal_just_if_the_canonical_form_is),
    };
    return cmocka_run_group_tests_name("book/fingerprint", tests, NULL, NULL);
}
