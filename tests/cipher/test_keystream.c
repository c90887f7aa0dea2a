#include <stdio.h>

#include "base/buffer.h"
#include "support/oracle.h"
#include "support/test.h"

static const uint8_t key[PASSDOKU_KEY_SIZE] = {1, 2, 3};

static int oracle_bit(int h, int w, uint64_t puzzle)
{
    static struct oracle oracle;
    static char dug[80];
    const int n = h * w, cell = (int)(puzzle % (uint64_t)(n * n));
    char recipe[80];
    snprintf(recipe, sizeof recipe, "passdoku/1 keystream box=%dx%d number=%llu", h, w,
             (unsigned long long)(puzzle / (uint64_t)(n * n) + 1));
    if (strcmp(recipe, dug) != 0) {
        memcpy(dug, recipe, sizeof dug);
        oracle_start(&oracle, key, recipe, h, w);
        oracle_base_grid(&oracle, false);
        oracle_dig(&oracle);
    }
    return oracle.kept[cell / n][cell % n];
}

TEST(any_part_is_the_oracles_masks_joined)
{
    for (int run = 0; run < 60; run++) {
        const int h = 2 + (int)test_random(2), w = 2 + (int)test_random(2);
        const uint64_t offset = (uint64_t)test_random(1000) << (run % 2 ? 0 : 49);
        uint8_t bytes[40];
        const size_t size = test_random(sizeof bytes);
        memset(bytes, 0xAA, sizeof bytes);
        passdoku_set_jobs(context, 1 + test_random(4));
        assert_int_equal(passdoku_keystream(context, bytes, size, key, h, w, offset), PASSDOKU_OK);
        for (size_t i = 0; i < 8 * size; i++)
            assert_int_equal(bytes[i / 8] >> (7 - i % 8) & 1, oracle_bit(h, w, 8 * offset + i));
        assert_int_equal(bytes[size], 0xAA);
    }
}

TEST(it_runs_on_across_batches_whatever_the_jobs)
{
    static uint8_t whole[20000], pieces[sizeof whole];
    assert_int_equal(passdoku_keystream(context, whole, sizeof whole, key, 3, 3, 0), PASSDOKU_OK);
    passdoku_set_jobs(context, 3);
    for (size_t at = 0; at < sizeof whole; at += 100)
        assert_int_equal(passdoku_keystream(context, pieces + at, 100, key, 3, 3, at), PASSDOKU_OK);
    assert_memory_equal(whole, pieces, sizeof whole);
}

static bool cancel(void *user, uint64_t done, uint64_t total)
{
    assert_int_equal(total, 100000);
    *(uint64_t *)user = done;
    return false;
}

TEST(progress_can_cancel_it_early)
{
    static uint8_t bytes[100000];
    uint64_t done = 0;
    passdoku_set_progress(context, cancel, &done);
    assert_failed(context, passdoku_keystream(context, bytes, sizeof bytes, key, 3, 3, 1000000),
                  PASSDOKU_CANCELLED, "cancelled");
    assert_in_range(done, 1, sizeof bytes / 10);
}

TEST(no_box_means_7x7)
{
    uint8_t named[8], unnamed[8];
    assert_int_equal(passdoku_keystream(context, named, 8, key, 7, 7, 0), PASSDOKU_OK);
    assert_int_equal(passdoku_keystream(context, unnamed, 8, key, 0, 0, 0), PASSDOKU_OK);
    assert_memory_equal(named, unnamed, 8);
}

TEST(a_bad_box_or_offset_is_refused)
{
    uint8_t bytes[2];
    assert_failed(context, passdoku_keystream(context, bytes, 2, key, 9, 9, 0),
                  PASSDOKU_BAD_ARGUMENT, "no box 9x9");
    assert_failed(context, passdoku_keystream(context, bytes, 2, key, 2, 2, UINT64_MAX),
                  PASSDOKU_BAD_ARGUMENT, "2^60");
}

TEST(a_writer_gets_the_oracles_masks_too)
{
    enum { SIZE = 5001 };
    struct buffer out = {0};
    const passdoku_box box = {2, 3}, none = {0};
    assert_false(passdoku_write_keystream(context, buffer_writer(&out), key, box, SIZE));
    assert_int_equal(out.size, SIZE);
    for (size_t i = 0; i < 8 * out.size; i++)
        assert_int_equal(out.bytes[i / 8] >> (7 - i % 8) & 1, oracle_bit(2, 3, i));
    assert_failed(context,
                  passdoku_write_keystream(context, buffer_writer(&out), key, none, UINT64_MAX),
                  PASSDOKU_BAD_ARGUMENT, "2^60");
    out.failed = true;
    assert_failed(context, passdoku_write_keystream(context, buffer_writer(&out), key, box, 1),
                  PASSDOKU_IO_FAILED, "cannot write");
    buffer_free(&out);
}

TEST(a_mask_has_a_recipe)
{
    const char *recipe;
    assert_false(passdoku_keystream_recipe(context, &recipe, (passdoku_box){0}, 12));
    assert_string_equal(recipe, "passdoku/1 keystream box=7x7 number=12");
    assert_failed(context, passdoku_keystream_recipe(context, &recipe, (passdoku_box){3, 3}, 0),
                  PASSDOKU_BAD_ARGUMENT, "from 1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(any_part_is_the_oracles_masks_joined),
        RUN(it_runs_on_across_batches_whatever_the_jobs),
        RUN(progress_can_cancel_it_early),
        RUN(no_box_means_7x7),
        RUN(a_bad_box_or_offset_is_refused),
        RUN(a_writer_gets_the_oracles_masks_too),
        RUN(a_mask_has_a_recipe),
    };
    return cmocka_run_group_tests_name("cipher/keystream", tests, NULL, NULL);
}
