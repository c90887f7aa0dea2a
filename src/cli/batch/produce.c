#include "cli/batch/produce.h"

#include <inttypes.h>

#include "cli/batch/work_chunk.h"
#include "cli/progress.h"

struct run {
    const struct production *production;

    /* Of the first item that could not be made. */
    uint64_t failed;
    passdoku_status status;
    const passdoku_context *context;
};

static void show_progress(const struct work_chunk *chunk)
{
    if (work_chunk_has_turn(chunk))
        progress_update(chunk->queue->done + chunk->done);
}

/* The bar moves while a slow item is being made. */
static bool keep_going(void *user, uint64_t done, uint64_t total)
{
    (void)done, (void)total;
    const struct work_chunk *chunk = user;
    show_progress(chunk);
    return !chunk->queue->stopped && !anyone_is_leaving();
}

static void give_up(struct run *run, struct work_chunk *chunk, uint64_t index,
                    passdoku_status status)
{
    work_chunk_write(chunk);
    if (chunk->queue->stopped)
        return;
    run->failed = index;
    run->status = status;
    run->context = chunk->context;
    chunk->queue->stopped = true;
}

static void fill(struct work_chunk *chunk, void *user)
{
    struct run *run = user;
    passdoku_set_progress(chunk->context, keep_going, chunk);
    for (uint64_t i = 0; i < chunk->count && !chunk->queue->stopped; i++, chunk->done++) {
        show_progress(chunk);
        const size_t start = chunk->out.size;
        const passdoku_status status = run->production->make(
            chunk->context, &chunk->out, chunk->first + i, run->production->user);
        if (status) {
            chunk->out.size = start;
            give_up(run, chunk, chunk->first + i, status);
            return;
        }
    }
}

static void submit_all(struct chunk_queue *queue, const struct production *production)
{
    for (uint64_t next = 0; next < production->count;) {
        struct work_chunk *chunk = chunk_queue_claim(queue);
        if (queue->stopped)
            return;
        chunk->first = next;
        /* They shrink towards the end, so that all workers finish together. */
        chunk->count = MAX(MIN(production->batch, production->count - next) / queue->slots, 1);
        chunk->expected = production->count;
        next += chunk->count;
        chunk_queue_submit(queue);
    }
}

void produce(struct output_writer *output, const struct production *production, unsigned jobs)
{
    jobs = (unsigned)MIN(jobs, production->count);
    const size_t slots = jobs > 1 ? MAX(jobs, MIN(CHUNKS_PER_JOB * jobs, production->batch)) : 1;
    struct run run = {.production = production};
    struct chunk_queue queue = {output, fill, &run, .slots = slots};
    progress_start(production->count, production->unit);
    chunk_queue_start(&queue, jobs);
    submit_all(&queue, production);
    chunk_queue_finish(&queue);

    char where[40];
    snprintf(where, sizeof where, "number %" PRIu64,
             production->number(run.failed, production->user));
    must(run.context, run.status, production->count > 1 ? where : NULL);
}
