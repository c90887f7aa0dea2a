#include "seed/stream.h"
#include "sudoku/generate/recipe.h"
#include "support/oracle.h"
#include "support/test.h"

TEST(below_rejects_the_words_that_the_oracle_does)
{
    const uint32_t edges[] = {1, 2, 3, 0x7fffffff, 0x80000000, 0x80000001, 0xaaaaaaab, 0xffffffff};
    static struct oracle oracle;
    for (int run = 0; run < 20; run++) {
        uint8_t key[KEY_SIZE];
        test_random_bytes(key, sizeof key);
        struct stream stream;
        recipe_stream(&stream, key,
                      &(struct recipe){RECIPE_SUDOKU, {3, 3}, .number = 1, .base = BASE_MIXED});
        oracle_start(&oracle, key, "passdoku/1 sudoku box=3x3 number=1", 0, 0);

        for (int i = 0; i < 5000; i++) {
            const uint32_t m =
                i % 2 ? edges[test_random(COUNT(edges))] : 1 + test_random(UINT32_MAX);
            assert_int_equal(stream_below(&stream, m), oracle_below(&oracle, m));
        }
        assert_true(stream.words_taken > 5500); /* so some were rejected */
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(below_rejects_the_words_that_the_oracle_does),
    };
    return cmocka_run_group_tests_name("seed/stream", tests, NULL, NULL);
}
