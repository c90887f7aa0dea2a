#include "cli/batch/work_chunk.h"

#include <stdlib.h>
#include <string.h>

#include "cli/progress.h"
#include "platform/clock.h"
#include "platform/pipeline.h"

enum { LARGE_OUTPUT = 1 << 18 };

static void fill_slot(void *user, size_t slot)
{
    const struct chunk_queue *queue = user;
    queue->fill(&queue->chunks[slot], queue->user);
}

static void write_slot(void *user, size_t slot)
{
    struct chunk_queue *queue = user;
    struct work_chunk *chunk = &queue->chunks[slot];
    if (queue->stopped)
        return;
    output_writer_put(queue->output, &chunk->out);
    must_have_memory(!chunk->notes.failed);
    const char *notes = (const char *)chunk->notes.bytes;
    for (size_t at = 0; at < chunk->notes.size; at += strlen(notes + at) + 1)
        say("%s", notes + at);
    chunk->notes.size = 0;
    queue->earned |= chunk->earned;
    queue->done += chunk->done;
    chunk->done = 0;
    progress_expect(chunk->expected);
    progress_update(queue->done);
}

void chunk_queue_start(struct chunk_queue *queue, unsigned jobs)
{
    queue->chunks = aligned_alloc(CACHE_LINE, queue->slots * sizeof *queue->chunks);
    must_have_memory(queue->chunks);
    for (size_t slot = 0; slot < queue->slots; slot++) {
        queue->chunks[slot] = (struct work_chunk){queue, slot, .context = passdoku_new()};
        must_have_memory(queue->chunks[slot].context);
        passdoku_use_cadical(queue->chunks[slot].context);
    }
    queue->pipeline =
        pipeline_start(jobs, queue->slots, (struct stages){fill_slot, write_slot, queue});
    must_have_memory(queue->pipeline);
}

struct work_chunk *chunk_queue_claim(struct chunk_queue *queue)
{
    return &queue->chunks[pipeline_claim(queue->pipeline)];
}

void chunk_queue_submit(struct chunk_queue *queue)
{
    pipeline_submit(queue->pipeline);
}

void chunk_queue_finish(struct chunk_queue *queue)
{
    pipeline_finish(queue->pipeline);
    if (queue->stopped)
        return;
    for (size_t slot = 0; slot < queue->slots; slot++) {
        passdoku_free(queue->chunks[slot].context);
        buffer_free(&queue->chunks[slot].out);
        buffer_free(&queue->chunks[slot].notes);
    }
    free(queue->chunks);
}

bool work_chunk_has_turn(const struct work_chunk *chunk)
{
    return pipeline_is_first(chunk->queue->pipeline, chunk->slot);
}

void work_chunk_await_turn(const struct work_chunk *chunk)
{
    if (!work_chunk_has_turn(chunk))
        pipeline_await_first(chunk->queue->pipeline, chunk->slot);
}

void work_chunk_write(struct work_chunk *chunk)
{
    work_chunk_await_turn(chunk);
    write_slot(chunk->queue, chunk->slot);
}

double work_chunk_make_room(struct work_chunk *chunk)
{
    if (chunk->out.size < LARGE_OUTPUT && !chunk->out.failed)
        return 0;
    const double start = clock_seconds();
    work_chunk_write(chunk);
    return clock_seconds() - start;
}
