#include "cli/produce.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/progress.h"
#include "generate/generate.h"
#include "platform/parallel.h"
#include "sat/sat.h"

struct result {
    passdoku_status status;
    struct buffer text; /* the puzzle, or the message of a failure */
};

struct run {
    const struct production *production;
    uint64_t written;
    struct result *results; /* one for each puzzle of a batch */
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
    struct making making = {&context, production->series.layout, production->key,
                            series_recipe(&production->series, run->written + index),
                            .fallback = sat_fallback};

    result->text.size = 0;
    result->status = make_puzzle(&making);
    if (result->status)
        buffer_add_text(&result->text, context.message);
    else
        production->write(&result->text, &making, production->user);
    making_end(&making);
    run->made++;
    return context_keeps_going(&context) && !result->status;
}

static void report_failure(const struct run *run, struct result *result)
{
    passdoku_context context;
    char where[40];
    context_set_message(&context, "%s", whole_string(&result->text));
    snprintf(where, sizeof where, "number %" PRIu64,
             run->production->series.first.number + run->written);
    must(&context, result->status, run->production->series.count > 1 ? where : NULL);
}

/* One write a batch, since the other cores wait meanwhile. */
static void write_batch(struct press *press, struct run *run, size_t count)
{
    struct buffer joined = {0};
    struct result *result = run->results;
    for (; result < run->results + count && !result->status; result++, run->written++) {
        must_have_memory(!result->text.failed);
        buffer_add(&joined, result->text.bytes, result->text.size);
    }
    press_put(press, &joined);
    buffer_free(&joined);
    if (result < run->results + count)
        report_failure(run, result);
}

/* Slow digs come in smaller batches, so that their results do not wait long. */
static size_t batch_size(const struct series *series, unsigned jobs)
{
    const struct recipe last = series_recipe(series, series->count - 1);
    const size_t plain = generate_batch(series->layout->cells, jobs);
    return last.minimal || last.difficulty > TIER_MEDIUM ? plain / 4 : plain;
}

void produce(struct press *press, const struct production *production, unsigned jobs)
{
    const struct series *series = &production->series;
    const size_t batch = (size_t)MIN(batch_size(series, jobs), series->count);
    struct run run = {production, .results = calloc(batch, sizeof *run.results),
                      .drawing = ATOMIC_FLAG_INIT};
    must_have_memory(run.results);

    progress_start(series->count, "puzzles");
    while (run.written < series->count) {
        const size_t count = (size_t)MIN(batch, series->count - run.written);
        parallel_for(jobs, count, make_one, &run);
        write_batch(press, &run, count);
    }
    for (size_t i = 0; i < batch; i++)
        buffer_free(&run.results[i].text);
    free(run.results);
}
