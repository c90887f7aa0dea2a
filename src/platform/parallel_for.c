/* The parallel loop, which is the same on any platform. */
#include <stdatomic.h>

#include "platform/parallel.h"

struct loop {
    bool (*step)(void *user, size_t index);
    void *user;
    size_t count;
    struct watch watch;
    atomic_size_t next, done;
    atomic_bool failed;
};

static void take_steps(void *user, unsigned job)
{
    struct loop *loop = user;
    const struct watch watch = job ? (struct watch){0} : loop->watch;
    for (size_t index; !loop->failed && (index = loop->next++) < loop->count;) {
        const bool went_well = loop->step(loop->user, index);
        const size_t done = ++loop->done;
        if (!went_well || (watch.hear && !watch.hear(watch.user, done)))
            loop->failed = true;
    }
}

bool parallel_for_watched(unsigned jobs, size_t count, bool (*step)(void *user, size_t index),
                          void *user, struct watch watch)
{
    struct loop loop = {.step = step, .user = user, .count = count, .watch = watch};
    parallel_run(count < jobs ? (unsigned)count : jobs, take_steps, NULL, &loop);
    return !loop.failed;
}

bool parallel_for(unsigned jobs, size_t count, bool (*step)(void *user, size_t index), void *user)
{
    return parallel_for_watched(jobs, count, step, user, (struct watch){0});
}
