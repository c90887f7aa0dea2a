/* Records in a file and in memory. */
#include "base/spool.h"
#include "support/test.h"

enum { RECORDS = 40, LONGEST = 9000 }; /* more than stdio buffers */

static void check_any_order(passdoku_context *context, FILE *file)
{
    static uint8_t kept[RECORDS][LONGEST], bytes[LONGEST];
    struct spool spool = {.file = file};
    struct spool_record records[RECORDS];
    for (uint32_t i = 0; i < RECORDS; i++) {
        const struct span added = {kept[i], i % 8 ? test_random(LONGEST) : 0};
        test_random_bytes(kept[i], added.size);
        assert_false(spool_add(context, &spool, &records[i], added));
        assert_int_equal(records[i].size, added.size);
        for (int reads = 0; reads < 2; reads++) {
            const uint32_t earlier = test_random(i + 1);
            assert_false(spool_read(context, &spool, bytes, records[earlier]));
            assert_memory_equal(bytes, kept[earlier], records[earlier].size);
        }
    }
    spool_free(&spool);
}

TEST(records_come_back_in_any_order_and_between_additions)
{
    check_any_order(context, NULL);
    FILE *file = tmpfile();
    fputs("older", file);
    rewind(file);
    check_any_order(context, file);
    char start[6];
    rewind(file);
    assert_string_equal(fgets(start, sizeof start, file), "older");
    fclose(file);
}

TEST(a_full_disk_is_told_even_if_the_write_was_put_off)
{
    struct spool spool = {.file = fopen("/dev/full", "w+")};
    struct spool_record record;
    char bytes[4];
    passdoku_status status = spool_add(context, &spool, &record, span_of_string("four"));
    status = status ? status : spool_read(context, &spool, bytes, record);
    assert_failed(context, status, PASSDOKU_IO_FAILED, "temporary file");
    fclose(spool.file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(records_come_back_in_any_order_and_between_additions),
        RUN(a_full_disk_is_told_even_if_the_write_was_put_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
