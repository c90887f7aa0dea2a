#include "platform/parallel.h"

#include <pthread.h>
#include <sched.h>
#include <semaphore.h>
#include <time.h>
#include <unistd.h>

enum { WAIT_NS = 10000000, SECOND_NS = 1000000000 };

struct job {
    void (*work)(void *user, unsigned job);
    void *user;
    unsigned number;
    sem_t *finished;
    pthread_t thread;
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

static void *run_job(void *argument)
{
    const struct job *job = argument;
    job->work(job->user, job->number);
    sem_post(job->finished);
    return NULL;
}

static bool finishes_soon(sem_t *finished)
{
    struct timespec soon;
    clock_gettime(CLOCK_REALTIME, &soon);
    soon.tv_sec += (soon.tv_nsec + WAIT_NS) / SECOND_NS;
    soon.tv_nsec = (soon.tv_nsec + WAIT_NS) % SECOND_NS;
    return sem_timedwait(finished, &soon) == 0;
}

void parallel_run(unsigned jobs, void (*work)(void *user, unsigned job), void (*wait)(void *user),
                  void *user)
{
    struct job others[MAX_JOBS];
    sem_t finished;
    sem_init(&finished, 0, 0);
    unsigned started = 0;
    for (; started + 1 < jobs && started + 1 < MAX_JOBS; started++) {
        struct job *job = &others[started];
        *job = (struct job){work, user, started + 1, .finished = &finished};
        if (pthread_create(&job->thread, NULL, run_job, job) != 0)
            break;
    }
    work(user, 0);
    for (unsigned i = 0; wait && i < started; i++)
        while (!finishes_soon(&finished))
            wait(user);
    while (started > 0)
        pthread_join(others[--started].thread, NULL);
    sem_destroy(&finished);
}
