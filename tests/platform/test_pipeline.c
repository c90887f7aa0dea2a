#include <sched.h>

#include "platform/pipeline.h"
#include "support/test.h"

enum { SLOTS = 5, PIECES = 2000 };

struct line {
    struct pipeline *pipeline;
    struct {
        int number, square;
        uint32_t delay;
    } slots[SLOTS];
    int delivered[PIECES], count;
    int early; /* pieces that were told they are first, and were not */
};

static void work(void *user, size_t slot)
{
    struct line *line = user;
    const int number = line->slots[slot].number;
    for (uint32_t i = 0; i < line->slots[slot].delay; i++)
        sched_yield();
    if (number % 7 == 0)
        pipeline_await_first(line->pipeline, slot);
    if (number % 7 == 0 || pipeline_is_first(line->pipeline, slot))
        line->early += line->count != number;
    line->slots[slot].square = number * number;
}

static void deliver(void *user, size_t slot)
{
    struct line *line = user;
    line->delivered[line->count++] = line->slots[slot].square;
}

TEST(work_is_delivered_once_and_in_order)
{
    for (unsigned jobs = 1; jobs <= 8; jobs *= 2) {
        struct line line = {0};
        line.pipeline = pipeline_start(jobs, SLOTS, (struct stages){work, deliver, &line});
        assert_non_null(line.pipeline);
        for (int number = 0; number < PIECES; number++) {
            const size_t slot = pipeline_claim(line.pipeline);
            assert_in_range(slot, 0, SLOTS - 1);
            line.slots[slot].number = number;
            line.slots[slot].delay = test_random(3);
            pipeline_submit(line.pipeline);
        }
        pipeline_finish(line.pipeline);
        assert_int_equal(line.count, PIECES);
        assert_int_equal(line.early, 0);
        for (int number = 0; number < PIECES; number++)
            assert_int_equal(line.delivered[number], number * number);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {RUN(work_is_delivered_once_and_in_order)};
    return cmocka_run_group_tests_name("platform/pipeline", tests, NULL, NULL);
}
