/* Many puzzles at once are those that come one by one, whatever the threads do. */
#include <inttypes.h>
#include <pthread.h>

#include "base/buffer.h"
#include "support/test.h"

enum { MANY = 40 };

static const uint8_t key[PASSDOKU_KEY_SIZE] = {7};

static passdoku_recipe *recipe_of(passdoku_context *context, passdoku_recipe_options options)
{
    passdoku_recipe *recipe;
    assert_int_equal(passdoku_recipe_new(context, &recipe, &options), PASSDOKU_OK);
    return recipe;
}

static void assert_none(passdoku_puzzle *const puzzles[MANY])
{
    for (int i = 0; i < MANY; i++)
        assert_null(puzzles[i]);
}

TEST(each_is_the_puzzle_of_its_number)
{
    passdoku_recipe *recipe =
        recipe_of(context, (passdoku_recipe_options){{2, 3}, .variant = "jigsaw"});
    for (unsigned jobs = 1; jobs <= 64; jobs *= 4) {
        passdoku_puzzle *puzzles[MANY], *one;
        passdoku_set_jobs(context, jobs);
        assert_false(passdoku_recipe_generate_many(context, puzzles, key, recipe, 5, MANY));
        for (unsigned i = 0; i < MANY; i++) {
            assert_false(passdoku_recipe_generate(context, &one, NULL, key, recipe, 5 + i));
            assert_string_equal(passdoku_puzzle_recipe(puzzles[i]), passdoku_puzzle_recipe(one));
            for (int cell = 0; cell < 36; cell++)
                assert_int_equal(passdoku_puzzle_clue(puzzles[i], cell),
                                 passdoku_puzzle_clue(one, cell));
            passdoku_puzzle_free(one);
            passdoku_puzzle_free(puzzles[i]);
        }
    }
    passdoku_recipe_free(recipe);
}

TEST(the_tables_have_the_cells_of_those_puzzles)
{
    passdoku_recipe *recipe = recipe_of(context, (passdoku_recipe_options){.box = {2, 3}});
    passdoku_puzzle *puzzles[MANY], *first;
    uint8_t clues[MANY][36], solutions[MANY][36];
    passdoku_set_jobs(context, 3);
    assert_false(passdoku_recipe_generate_many(context, puzzles, key, recipe, 5, MANY));
    assert_false(passdoku_recipe_generate_cells(context, (uint8_t *)clues, (uint8_t *)solutions,
                                                &first, key, recipe, 5, MANY));
    assert_string_equal(passdoku_puzzle_recipe(first), passdoku_puzzle_recipe(puzzles[0]));
    for (int i = 0; i < MANY; i++) {
        for (int cell = 0; cell < 36; cell++) {
            assert_int_equal(clues[i][cell], passdoku_puzzle_clue(puzzles[i], cell));
            assert_int_equal(solutions[i][cell], passdoku_puzzle_solution(puzzles[i], cell));
        }
        passdoku_puzzle_free(puzzles[i]);
    }
    passdoku_puzzle_free(first);
    assert_failed(context,
                  passdoku_recipe_generate_cells(context, (uint8_t *)clues, (uint8_t *)solutions,
                                                 &first, key, recipe, 0, MANY),
                  PASSDOKU_BAD_ARGUMENT, "counts from 1");
    assert_null(first);
    passdoku_recipe_free(recipe);
}

TEST(the_numbers_go_from_one_to_the_largest)
{
    passdoku_recipe *recipe = recipe_of(context, (passdoku_recipe_options){.box = {2, 2}});
    passdoku_puzzle *puzzles[MANY];
    assert_failed(context, passdoku_recipe_generate_many(context, puzzles, key, recipe, 0, MANY),
                  PASSDOKU_BAD_ARGUMENT, "counts from 1");
    assert_failed(context,
                  passdoku_recipe_generate_many(context, puzzles, key, recipe, UINT64_MAX, MANY),
                  PASSDOKU_BAD_ARGUMENT, "numbers end at 18446744073709551615");
    assert_none(puzzles);
    assert_false(passdoku_recipe_generate_many(context, NULL, key, recipe, 1, 0));
    assert_false(passdoku_recipe_generate_many(context, puzzles, key, recipe, UINT64_MAX, 1));
    assert_non_null(strstr(passdoku_puzzle_recipe(puzzles[0]), "=18446744073709551615"));
    passdoku_puzzle_free(puzzles[0]);
    passdoku_recipe_free(recipe);
}

TEST(days_go_on_past_the_end_of_a_month_and_up_to_the_last)
{
    static const char *const titles[] = {"2028-02-28", "2028-02-29", "2028-03-01"};
    passdoku_recipe *recipe = recipe_of(context, (passdoku_recipe_options){.box = {2, 2}});
    passdoku_puzzle *puzzles[MANY];
    passdoku_set_jobs(context, 2);
    assert_false(passdoku_recipe_generate_days(context, puzzles, key, recipe, 20280228, 3));
    assert_non_null(strstr(passdoku_puzzle_recipe(puzzles[2]), "number=20280301"));
    for (int i = 0; i < 3; i++) {
        assert_string_equal(passdoku_puzzle_title(puzzles[i]), titles[i]);
        passdoku_puzzle_free(puzzles[i]);
    }
    assert_failed(context,
                  passdoku_recipe_generate_days(context, puzzles, key, recipe, 99991201, MANY),
                  PASSDOKU_BAD_ARGUMENT, "9999-12-31");
    assert_none(puzzles);
    passdoku_recipe_free(recipe);
}

/* All of a puzzle's JSON after its cells. */
static const char *rules_of(passdoku_context *context, struct buffer *json,
                            const passdoku_puzzle *puzzle)
{
    assert_false(passdoku_write(context, buffer_writer(json), puzzle, PASSDOKU_FORMAT_JSON));
    return strchr(strstr(buffer_string(json), "\"mask\":\"") + strlen("\"mask\":\""), '"');
}

TEST(each_variant_keeps_its_name_and_tells_whether_its_rules_vary)
{
    const char *name, *told;
    for (int i = 0; (name = passdoku_parser_variant_name(i)); i++) {
        passdoku_recipe *recipe = recipe_of(context, (passdoku_recipe_options){.variant = name});
        passdoku_puzzle *puzzles[2];
        struct buffer json[2] = {0};
        assert_false(passdoku_recipe_generate_many(context, puzzles, key, recipe, 1, 2));
        assert_int_equal(passdoku_recipe_fixes_rules(recipe),
                         strcmp(rules_of(context, &json[0], puzzles[0]),
                                rules_of(context, &json[1], puzzles[1])) == 0);
        for (int j = 0; j < 2; j++) {
            assert_false(passdoku_puzzle_variant(context, &told, puzzles[j]));
            assert_string_equal(told, name);
            passdoku_puzzle_free(puzzles[j]);
            buffer_free(&json[j]);
        }
        passdoku_recipe_free(recipe);
    }
}

/* Of these, the dig gives up on some and not on others. */
TEST(the_lowest_number_that_fails_is_named)
{
    passdoku_recipe *recipe = recipe_of(context, (passdoku_recipe_options){{2, 3}, .clues = 8});
    passdoku_puzzle *puzzles[MANY], *one;
    uint64_t lowest = 1;
    for (; !passdoku_recipe_generate(context, &one, NULL, key, recipe, lowest); lowest++) {
        passdoku_puzzle_free(one);
        assert_true(lowest < MANY);
    }
    char words[32];
    snprintf(words, sizeof words, "number %" PRIu64 ": ", lowest);
    passdoku_set_jobs(context, 4);
    assert_failed(context, passdoku_recipe_generate_many(context, puzzles, key, recipe, 1, MANY),
                  PASSDOKU_NOT_FOUND, words);
    assert_none(puzzles);
    passdoku_recipe_free(recipe);
}

struct listener {
    pthread_t caller;
    uint64_t done, enough;
};

static bool hear(void *user, uint64_t done, uint64_t total)
{
    struct listener *listener = user;
    assert_true(pthread_equal(pthread_self(), listener->caller));
    assert_int_equal(total, MANY);
    assert_in_range(done, listener->done, MANY);
    listener->done = done;
    return done < listener->enough;
}

TEST(progress_counts_puzzles_on_the_calling_thread_and_can_cancel)
{
    passdoku_recipe *recipe = recipe_of(context, (passdoku_recipe_options){.box = {3, 3}});
    passdoku_puzzle *puzzles[MANY];
    for (unsigned jobs = 1; jobs <= 3; jobs++) {
        struct listener listener = {pthread_self(), 0, 10};
        passdoku_set_jobs(context, jobs);
        passdoku_set_progress(context, hear, &listener);
        assert_failed(context,
                      passdoku_recipe_generate_many(context, puzzles, key, recipe, 1, MANY),
                      PASSDOKU_CANCELLED, "cancelled");
        assert_none(puzzles);
        assert_in_range(listener.done, 10, jobs == 1 ? 10 : MANY);
    }
    passdoku_recipe_free(recipe);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(each_is_the_puzzle_of_its_number),
        RUN(the_tables_have_the_cells_of_those_puzzles),
        RUN(the_numbers_go_from_one_to_the_largest),
        RUN(days_go_on_past_the_end_of_a_month_and_up_to_the_last),
        RUN(each_variant_keeps_its_name_and_tells_whether_its_rules_vary),
        RUN(the_lowest_number_that_fails_is_named),
        RUN(progress_counts_puzzles_on_the_calling_thread_and_can_cancel),
    };
    return cmocka_run_group_tests_name("sudoku/generate/many", tests, NULL, NULL);
}
