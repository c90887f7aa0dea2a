#include "cli/batch/produce.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/progress.h"
#include "platform/parallel.h"

struct result {
    passdoku_status status;
    struct buffer text; /* what was made, or the message of a failure */
};

struct run {
    const struct production *production;
    uint64_t written;
    struct result *results; /* of a batch */
    struct buffer joined;
    _Atomic uint64_t made;
    atomic_flag drawing;
};

static bool show_progress(void *user, uint64_t done, uint64_t total)
{
    (void)done, (void)total;
    struct run *run = user;
    if (!atomic_flag_test_and_set(&run->drawing)) {
        progress_update(run->made);
        atomic_flag_clear(&run->drawing);
    }
    return true;
}

static bool make_one(void *user, size_t index)
{
    struct run *run = user;
    const struct production *production = run->production;
    struct result *result = &run->results[index];
    passdoku_context context = {.progress = show_progress, .user = run};
    passdoku_use_cadical(&context);

    struct buffer text = result->text; /* its neighbours in the cache are other threads' */
    text.size = 0;
    result->status = production->make(&context, &text, run->written + index, production->user);
    if (result->status)
        buffer_add_text(&text, context.message);
    result->text = text;
    buffer_free(&context.text);
    run->made++;
    return context_keeps_going(&context) && !result->status;
}

static void report_failure(const struct run *run, struct result *result)
{
    passdoku_context context;
    char where[40];
    context_set_message(&context, "%s", whole_string(&result->text));
    snprintf(where, sizeof where, "number %" PRIu64, run->production->first + run->written);
    must(&context, result->status, run->production->count > 1 ? where : NULL);
}

/* One write a batch, since the other cores wait meanwhile. */
static void write_batch(struct output_writer *output, struct run *run, size_t count)
{
    struct result *result = run->results;
    for (; result < run->results + count && !result->status; result++, run->written++) {
        must_have_memory(!result->text.failed);
        buffer_add(&run->joined, result->text.bytes, result->text.size);
    }
    output_writer_put(output, &run->joined);
    if (result < run->results + count)
        report_failure(run, result);
}

void produce(struct output_writer *output, const struct production *production, unsigned jobs)
{
    const size_t batch = (size_t)MIN(production->batch, production->count);
    struct run run = {production, .results = calloc(batch, sizeof *run.results),
                      .drawing = ATOMIC_FLAG_INIT};
    must_have_memory(run.results);

    progress_start(production->count, production->unit);
    while (run.written < production->count) {
        const size_t count = (size_t)MIN(batch, production->count - run.written);
        parallel_for(jobs, count, make_one, &run);
        write_batch(output, &run, count);
    }
    for (size_t i = 0; i < batch; i++)
        buffer_free(&run.results[i].text);
    free(run.results);
    buffer_free(&run.joined);
}
