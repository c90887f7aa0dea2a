#include <stdatomic.h>

#include "platform/parallel.h"
#include "support/test.h"

enum { STEPS = 1000 };

static bool visit(void *user, size_t index)
{
    ((atomic_int *)user)[index]++;
    return true;
}

static bool fail_at(void *user, size_t index)
{
    return index != *(size_t *)user;
}

TEST(each_index_is_visited_once)
{
    for (unsigned jobs = 1; jobs <= MAX_JOBS; jobs *= 4)
        for (size_t count = 0; count <= STEPS; count = 3 * count + 1) {
            atomic_int visits[STEPS] = {0};
            assert_true(parallel_for(jobs, count, visit, visits));
            for (size_t i = 0; i < STEPS; i++)
                assert_int_equal(visits[i], i < count);
        }
}

TEST(a_failed_step_fails_the_loop)
{
    for (size_t bad = 0; bad < STEPS; bad += 333)
        assert_false(parallel_for(3, STEPS, fail_at, &bad));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(each_index_is_visited_once),
        RUN(a_failed_step_fails_the_loop),
    };
    return cmocka_run_group_tests_name("platform/parallel", tests, NULL, NULL);
}
