/* What only a caller of the library sees. tests/cli/test_vectors_command.py has the rest. */
#include "support/published.h"
#include "support/test.h"

static passdoku_status verify(passdoku_context *context, size_t *count, struct span text,
                              const passdoku_kdf *limit)
{
    return passdoku_vectors_verify(context, count, span_reader(&text), limit);
}

TEST(a_failure_counts_nothing)
{
    struct buffer text = published_part("stream", 1, 3);
    size_t count = 99;
    assert_int_equal(verify(context, &count, buffer_span(&text), NULL), PASSDOKU_OK);
    assert_int_equal(count, 3);

    strstr(strstr(buffer_string(&text), "\"tcId\": 3"), "\"seed\"")[1] = 'w';
    assert_failed(context, verify(context, &count, buffer_span(&text), NULL), PASSDOKU_DAMAGED,
                  "stream test 3: output.seed differs");
    assert_int_equal(count, 0);
    buffer_free(&text);
}

static ptrdiff_t read_one_byte(void *text, uint8_t *bytes, size_t size)
{
    return span_reader(text).read(text, bytes, MIN(size, 1));
}

TEST(a_file_may_be_utf16_without_a_mark_and_come_in_pieces)
{
    struct buffer text = published_part("recipe", 1, 2), wide = {0};
    for (size_t i = 0; i < text.size; i++)
        buffer_add(&wide, (const uint8_t[]){0, text.bytes[i]}, 2);
    struct span rest = buffer_span(&wide);
    size_t count;
    assert_int_equal(
        passdoku_vectors_verify(context, &count, (passdoku_reader){read_one_byte, &rest}, NULL),
        PASSDOKU_OK);
    assert_int_equal(count, 2);
    buffer_free(&text);
    buffer_free(&wide);
}

static ptrdiff_t fail_at_the_end(void *text, uint8_t *bytes, size_t size)
{
    const ptrdiff_t got = span_reader(text).read(text, bytes, size);
    return got ? got : -1;
}

TEST(a_reader_that_fails_is_not_taken_for_the_end)
{
    struct buffer text = published_part("recipe", 1, 1);
    struct span rest = buffer_span(&text);
    size_t count;
    assert_failed(
        context,
        passdoku_vectors_verify(context, &count, (passdoku_reader){fail_at_the_end, &rest}, NULL),
        PASSDOKU_IO_FAILED, "cannot read");
    buffer_free(&text);
}

TEST(each_type_with_a_cost_keeps_to_the_limit)
{
    static const char *const names[] = {"key", "puzzle", "encrypt", "decrypt"};
    for (size_t i = 0; i < COUNT(names); i++) {
        struct buffer text = published_part(names[i], 1, 1);
        size_t count;
        assert_failed(context,
                      verify(context, &count, buffer_span(&text), &(passdoku_kdf){.memory_kib = 8}),
                      PASSDOKU_TOO_COSTLY, "the limit is 8 KiB");
        buffer_free(&text);
    }
}

struct listener {
    int reports, patience;
    uint64_t done, total;
};

static bool hear(void *user, uint64_t done, uint64_t total)
{
    struct listener *listener = user;
    assert_in_range(done, listener->done, listener->done + 1);
    assert_int_equal(total, listener->total);
    listener->done = done;
    return ++listener->reports != listener->patience;
}

/* The cipher reports within each of these, in bytes. */
static void cancel_at_each_report(passdoku_context *context, const char *name)
{
    enum { TESTS = 2 };
    struct buffer text = published_part(name, 1, TESTS);
    struct listener listener = {.total = TESTS};
    size_t count;
    passdoku_set_progress(context, hear, &listener);
    assert_int_equal(verify(context, &count, buffer_span(&text), NULL), PASSDOKU_OK);
    assert_int_equal(listener.done, TESTS);
    const int reports = listener.reports;
    assert_true(reports > TESTS + 1);

    for (int patience = 1; patience <= reports; patience++) {
        listener = (struct listener){.patience = patience, .total = TESTS};
        assert_failed(context, verify(context, &count, buffer_span(&text), NULL),
                      PASSDOKU_CANCELLED, "cancelled");
        assert_int_equal(listener.reports, patience);
    }
    buffer_free(&text);
}

TEST(progress_is_in_vectors_and_any_report_may_cancel)
{
    cancel_at_each_report(context, "keystream");
    cancel_at_each_report(context, "design");
    cancel_at_each_report(context, "encrypt");
    cancel_at_each_report(context, "decrypt");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_failure_counts_nothing),
        RUN(a_file_may_be_utf16_without_a_mark_and_come_in_pieces),
        RUN(a_reader_that_fails_is_not_taken_for_the_end),
        RUN(each_type_with_a_cost_keeps_to_the_limit),
        RUN(progress_is_in_vectors_and_any_report_may_cancel),
    };
    return cmocka_run_group_tests_name("vectors/verify", tests, NULL, NULL);
}
