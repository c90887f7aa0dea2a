#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

#include "platform/parallel.h"
#include "support/test.h"

enum { STEPS = 1000, MEETING = 4, PATIENCE_MS = 60000 };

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

static bool meet(void *user, size_t index)
{
    (void)index;
    atomic_int *arrived = user;
    ++*arrived;
    for (int waited = 0; *arrived < MEETING && waited < PATIENCE_MS; waited++)
        usleep(1000);
    return *arrived == MEETING;
}

/* Quick steps may all be done before a second thread starts, which would hide any race. */
TEST(each_job_takes_a_step_at_the_same_time)
{
    atomic_int arrived = 0;
    assert_true(parallel_for(MEETING, MEETING, meet, &arrived));
}

struct watcher {
    pthread_t thread;
    size_t done, enough;
};

static bool hear(void *user, size_t done)
{
    struct watcher *watcher = user;
    assert_true(pthread_equal(watcher->thread, pthread_self()));
    assert_in_range(done, watcher->done + 1, STEPS);
    watcher->done = done;
    return done < watcher->enough;
}

TEST(the_watch_hears_on_the_callers_thread_and_can_stop_the_loop)
{
    atomic_int visits[STEPS] = {0};
    struct watcher watcher = {pthread_self(), 0, 7};
    const struct watch watch = {hear, &watcher};
    assert_false(parallel_for_watched(1, STEPS, visit, visits, watch));
    for (size_t i = 0; i < STEPS; i++)
        assert_int_equal(visits[i], i < 7);

    watcher = (struct watcher){pthread_self(), 0, SIZE_MAX};
    assert_true(parallel_for_watched(4, STEPS, visit, visits, watch));
}

/* The other job ends only once the caller has waited twice. */
static void outlast_caller(void *waits, unsigned job)
{
    for (int waited = 0; job && *(atomic_int *)waits < 2 && waited < PATIENCE_MS; waited++)
        usleep(1000);
}

static void count_wait(void *waits)
{
    ++*(atomic_int *)waits;
}

TEST(the_caller_goes_on_hearing_while_others_are_busy)
{
    atomic_int waits = 0;
    parallel_run(2, outlast_caller, count_wait, &waits);
    assert_true(waits >= 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(each_index_is_visited_once),
        RUN(a_failed_step_fails_the_loop),
        RUN(each_job_takes_a_step_at_the_same_time),
        RUN(the_watch_hears_on_the_callers_thread_and_can_stop_the_loop),
        RUN(the_caller_goes_on_hearing_while_others_are_busy),
    };
    return cmocka_run_group_tests_name("platform/parallel", tests, NULL, NULL);
}
