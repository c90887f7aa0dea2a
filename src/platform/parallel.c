#include "platform/parallel.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <unistd.h>

struct loop {
    bool (*step)(void *user, size_t index);
    void *user;
    size_t count;
    atomic_size_t next;
    atomic_bool failed;
};

unsigned parallel_cores(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (unsigned)CPU_COUNT(&allowed);
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (unsigned)online : 1;
}

static void *work(void *argument)
{
    struct loop *loop = argument;
    for (size_t index; !loop->failed && (index = loop->next++) < loop->count;)
        if (!loop->step(loop->user, index))
            loop->failed = true;
    return NULL;
}

bool parallel_for(unsigned jobs, size_t count, bool (*step)(void *user, size_t index), void *user)
{
    struct loop loop = {.step = step, .user = user, .count = count};
    pthread_t threads[MAX_JOBS];
    unsigned started = 0;

    /* If the system refuses a thread, the others do its share. */
    while (started + 1 < jobs && started + 1 < count && started < MAX_JOBS &&
           pthread_create(&threads[started], NULL, work, &loop) == 0)
        started++;
    work(&loop);
    while (started > 0)
        pthread_join(threads[--started], NULL);
    return !loop.failed;
}
