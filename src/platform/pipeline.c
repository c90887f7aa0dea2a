#include "platform/pipeline.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "platform/parallel.h"

struct pipeline {
    struct stages stages;
    size_t slots;
    pthread_t threads[MAX_JOBS];
    unsigned workers;

    pthread_mutex_t lock;
    pthread_cond_t on_submit, on_deliver;
    size_t waiting, unfinished; /* slots not yet begun, and not yet delivered */
    size_t next_in, next_begun;
    atomic_size_t next_out;
    bool closed;
    bool done[];
};

/* Does the next piece. Whoever completes the oldest delivers all that are ready. It has the lock.
 */
static void advance(struct pipeline *pipeline)
{
    size_t slot = pipeline->next_begun;
    pipeline->next_begun = (slot + 1) % pipeline->slots;
    pipeline->waiting--;
    pthread_mutex_unlock(&pipeline->lock);
    pipeline->stages.work(pipeline->stages.user, slot);
    pthread_mutex_lock(&pipeline->lock);

    pipeline->done[slot] = true;
    while (slot == pipeline->next_out && pipeline->done[slot]) {
        pthread_mutex_unlock(&pipeline->lock);
        pipeline->stages.deliver(pipeline->stages.user, slot);
        pthread_mutex_lock(&pipeline->lock);
        pipeline->done[slot] = false;
        pipeline->next_out = slot = (slot + 1) % pipeline->slots;
        pipeline->unfinished--;
        pthread_cond_broadcast(&pipeline->on_deliver);
    }
}

static void *serve(void *argument)
{
    struct pipeline *pipeline = argument;
    pthread_mutex_lock(&pipeline->lock);
    while (pipeline->waiting || !pipeline->closed)
        if (pipeline->waiting)
            advance(pipeline);
        else
            pthread_cond_wait(&pipeline->on_submit, &pipeline->lock);
    pthread_mutex_unlock(&pipeline->lock);
    return NULL;
}

struct pipeline *pipeline_start(unsigned jobs, size_t slots, struct stages stages)
{
    struct pipeline *pipeline = calloc(1, sizeof *pipeline + slots * sizeof *pipeline->done);
    if (!pipeline)
        return NULL;
    pipeline->stages = stages;
    pipeline->slots = slots;
    pthread_mutex_init(&pipeline->lock, NULL);
    pthread_cond_init(&pipeline->on_submit, NULL);
    pthread_cond_init(&pipeline->on_deliver, NULL);
    /* If the system refuses a thread, the others do its share. */
    while (jobs > 1 && pipeline->workers < jobs && pipeline->workers < MAX_JOBS &&
           pthread_create(&pipeline->threads[pipeline->workers], NULL, serve, pipeline) == 0)
        pipeline->workers++;
    return pipeline;
}

size_t pipeline_claim(struct pipeline *pipeline)
{
    pthread_mutex_lock(&pipeline->lock);
    while (pipeline->unfinished == pipeline->slots)
        pthread_cond_wait(&pipeline->on_deliver, &pipeline->lock);
    pthread_mutex_unlock(&pipeline->lock);
    return pipeline->next_in;
}

void pipeline_submit(struct pipeline *pipeline)
{
    pthread_mutex_lock(&pipeline->lock);
    pipeline->next_in = (pipeline->next_in + 1) % pipeline->slots;
    pipeline->waiting++;
    pipeline->unfinished++;
    if (pipeline->workers)
        pthread_cond_signal(&pipeline->on_submit);
    else
        advance(pipeline);
    pthread_mutex_unlock(&pipeline->lock);
}

bool pipeline_is_first(const struct pipeline *pipeline, size_t slot)
{
    return pipeline->next_out == slot;
}

void pipeline_await_first(struct pipeline *pipeline, size_t slot)
{
    pthread_mutex_lock(&pipeline->lock);
    while (!pipeline_is_first(pipeline, slot))
        pthread_cond_wait(&pipeline->on_deliver, &pipeline->lock);
    pthread_mutex_unlock(&pipeline->lock);
}

void pipeline_finish(struct pipeline *pipeline)
{
    pthread_mutex_lock(&pipeline->lock);
    pipeline->closed = true;
    pthread_cond_broadcast(&pipeline->on_submit);
    pthread_mutex_unlock(&pipeline->lock);
    while (pipeline->workers > 0)
        pthread_join(pipeline->threads[--pipeline->workers], NULL);
    pthread_cond_destroy(&pipeline->on_submit);
    pthread_cond_destroy(&pipeline->on_deliver);
    pthread_mutex_destroy(&pipeline->lock);
    free(pipeline);
}
