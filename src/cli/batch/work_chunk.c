#include "cli/batch/work_chunk.h"

#include <string.h>

#include "cli/progress.h"
#include "platform/clock.h"

enum { LARGE_OUTPUT = 1 << 18 };

void work_chunk_reuse(struct work_chunk *chunk)
{
    /* One sweep takes the memory back from a worker's cache far sooner than task by task. */
    if (chunk->tasks.size)
        memset(chunk->tasks.bytes, 0, chunk->tasks.size);
    chunk->tasks.size = 0;
    chunk->weight = 0;
}

void work_chunk_deliver(struct work_chunk *chunk)
{
    struct outlet *outlet = chunk->outlet;
    output_writer_put(&outlet->output, &chunk->out);
    must_have_memory(!chunk->notes.failed);
    const char *notes = (const char *)chunk->notes.bytes;
    for (size_t at = 0; at < chunk->notes.size; at += strlen(notes + at) + 1)
        say("%s", notes + at);
    chunk->notes.size = 0;
    outlet->earned |= chunk->earned;
    outlet->answered += chunk->answered;
    chunk->answered = 0;
    progress_expect(chunk->expected);
    progress_update(outlet->answered);
}

double work_chunk_make_room(struct work_chunk *chunk)
{
    if (chunk->out.size < LARGE_OUTPUT && !chunk->out.failed)
        return 0;
    const double start = clock_seconds();
    pipeline_await_first(chunk->outlet->pipeline, chunk->slot);
    work_chunk_deliver(chunk);
    return clock_seconds() - start;
}

void work_chunk_show_progress(struct work_chunk *chunk)
{
    if (pipeline_is_first(chunk->outlet->pipeline, chunk->slot))
        work_chunk_deliver(chunk);
}

void work_chunk_free(struct work_chunk *chunk)
{
    passdoku_free(chunk->context);
    buffer_free(&chunk->tasks);
    buffer_free(&chunk->out);
    buffer_free(&chunk->notes);
}
