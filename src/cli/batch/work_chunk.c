#include "cli/batch/work_chunk.h"

#include <string.h>

#include "cli/progress.h"
#include "platform/clock.h"

enum { LARGE_OUTPUT = 1 << 18 };

void parcel_reuse(struct parcel *parcel)
{
    /* One sweep takes the memory back from a worker's cache far sooner than task by task. */
    if (parcel->tasks.size)
        memset(parcel->tasks.bytes, 0, parcel->tasks.size);
    parcel->tasks.size = 0;
    parcel->weight = 0;
}

void parcel_deliver(struct parcel *parcel)
{
    struct outlet *outlet = parcel->outlet;
    press_put(&outlet->press, &parcel->out);
    must_have_memory(!parcel->notes.failed);
    const char *notes = (const char *)parcel->notes.bytes;
    for (size_t at = 0; at < parcel->notes.size; at += strlen(notes + at) + 1)
        say("%s", notes + at);
    parcel->notes.size = 0;
    outlet->earned |= parcel->earned;
    outlet->answered += parcel->answered;
    parcel->answered = 0;
    progress_expect(parcel->expected);
    progress_update(outlet->answered);
}

double parcel_make_room(struct parcel *parcel)
{
    if (parcel->out.size < LARGE_OUTPUT && !parcel->out.failed)
        return 0;
    const double start = clock_seconds();
    pipeline_await_first(parcel->outlet->pipeline, parcel->slot);
    parcel_deliver(parcel);
    return clock_seconds() - start;
}

void parcel_show_progress(struct parcel *parcel)
{
    if (pipeline_is_first(parcel->outlet->pipeline, parcel->slot))
        parcel_deliver(parcel);
}

void parcel_free(struct parcel *parcel)
{
    buffer_free(&parcel->tasks);
    buffer_free(&parcel->out);
    buffer_free(&parcel->notes);
}
