/*
 * Puzzles of consecutive numbers or days, on several threads. Each worker takes the next in turn.
 * A failure stops only the higher numbers, so the lowest failure is found whatever the timing.
 */
#include <inttypes.h>
#include <stdatomic.h>

#include "base/context.h"
#include "passdoku/daily.h"
#include "platform/parallel.h"
#include "sudoku/grid/puzzle.h"

struct worker {
    struct batch *batch;
    passdoku_context *context;
    size_t index;
    passdoku_status status; /* of the puzzle at that index */
};

struct batch {
    passdoku_context *context; /* only the calling thread uses it */
    passdoku_puzzle **puzzles;
    const uint8_t *key;
    const passdoku_recipe *recipe;
    uint64_t first;
    size_t count;
    uint8_t *clues, *solutions; /* NULL, or tables, and then only the first puzzle is kept */
    bool dated, cancelled;
    atomic_size_t next, done;
    atomic_size_t end;               /* the puzzles from this index on are not wanted */
    struct worker workers[MAX_JOBS]; /* the first is the calling thread */
};

static void end_at(struct batch *batch, size_t index)
{
    for (size_t end = batch->end;
         index < end && !atomic_compare_exchange_weak(&batch->end, &end, index);)
        continue;
}

static void report(void *user)
{
    struct batch *batch = user;
    if (!batch->cancelled && context_progress(batch->context, batch->done, batch->count)) {
        batch->cancelled = true;
        end_at(batch, 0);
    }
}

/* A slow puzzle asks too, so that it never holds up the progress or a cancellation. */
static bool is_wanted(void *user, uint64_t done, uint64_t total)
{
    (void)done, (void)total;
    const struct worker *worker = user;
    if (worker == worker->batch->workers)
        report(worker->batch);
    return worker->index < worker->batch->end;
}

static uint64_t number_at(const struct batch *batch, size_t index)
{
    return batch->dated ? passdoku_date_after(batch->first, index) : batch->first + index;
}

static size_t count_kept(const struct batch *batch)
{
    return batch->clues ? 1 : batch->count;
}

static void store(const struct batch *batch, size_t index, passdoku_puzzle *puzzle)
{
    if (batch->clues) {
        const size_t cells = (size_t)puzzle->layout->cells;
        memcpy(batch->clues + index * cells, puzzle->clues, cells);
        memcpy(batch->solutions + index * cells, puzzle->solution, cells);
    }
    if (index < count_kept(batch))
        batch->puzzles[index] = puzzle;
    else
        passdoku_puzzle_free(puzzle);
}

static passdoku_status make(passdoku_context *context, const struct batch *batch, size_t index)
{
    passdoku_puzzle *puzzle;
    const uint64_t number = number_at(batch, index);
    const passdoku_status status =
        batch->dated
            ? passdoku_recipe_generate_daily(context, &puzzle, batch->key, batch->recipe, number)
            : passdoku_recipe_generate(context, &puzzle, NULL, batch->key, batch->recipe, number);
    if (!status)
        store(batch, index, puzzle);
    return status;
}

static void work(void *user, unsigned job)
{
    struct batch *batch = user;
    struct worker *worker = &batch->workers[job];
    while (!worker->status && (worker->index = batch->next++, is_wanted(worker, 0, 0))) {
        worker->status = make(worker->context, batch, worker->index);
        if (worker->status)
            end_at(batch, worker->index);
        else
            batch->done++;
    }
}

static passdoku_status outcome(struct batch *batch, unsigned jobs)
{
    if (batch->cancelled)
        return PASSDOKU_CANCELLED;
    for (const struct worker *worker = batch->workers; worker < batch->workers + jobs; worker++)
        if (worker->status && worker->index == batch->end)
            return FAIL(batch->context, worker->status, "number %" PRIu64 ": %s",
                        number_at(batch, worker->index), passdoku_message(worker->context));
    return context_progress(batch->context, batch->count, batch->count);
}

static passdoku_status run(struct batch *batch, unsigned jobs)
{
    for (struct worker *worker = batch->workers; worker < batch->workers + jobs; worker++) {
        *worker = (struct worker){batch, .context = passdoku_new()};
        if (!worker->context)
            return FAIL_NO_MEMORY(batch->context);
        passdoku_set_progress(worker->context, is_wanted, worker);
        worker->context->fallback = batch->context->fallback;
    }
    parallel_run(jobs, work, report, batch);
    return outcome(batch, jobs);
}

static passdoku_status check_last(const struct batch *batch)
{
    if (batch->dated && !number_at(batch, batch->count - 1))
        return BAD(batch->context, "these are not all dates, of which the last is 9999-12-31");
    if (batch->count - 1 > UINT64_MAX - MAX(batch->first, 1))
        return BAD(batch->context, "a recipe's numbers end at %" PRIu64, UINT64_MAX);
    return PASSDOKU_OK;
}

static passdoku_status make_all(struct batch *batch)
{
    for (size_t i = 0; i < count_kept(batch); i++)
        batch->puzzles[i] = NULL;
    if (!batch->count)
        return PASSDOKU_OK;
    if (check_last(batch))
        return PASSDOKU_BAD_ARGUMENT;

    const unsigned jobs = (unsigned)MIN(batch->context->jobs, batch->count);
    const passdoku_status status = run(batch, jobs);
    for (unsigned job = 0; job < jobs; job++)
        passdoku_free(batch->workers[job].context);
    for (size_t i = 0; status && i < count_kept(batch); i++) {
        passdoku_puzzle_free(batch->puzzles[i]);
        batch->puzzles[i] = NULL;
    }
    return status;
}

passdoku_status passdoku_recipe_generate_many(passdoku_context *context, passdoku_puzzle **puzzles,
                                              const uint8_t key[PASSDOKU_KEY_SIZE],
                                              const passdoku_recipe *recipe, uint64_t first,
                                              size_t count)
{
    return make_all(&(struct batch){context, puzzles, key, recipe, first, count, .end = count});
}

passdoku_status passdoku_recipe_generate_cells(passdoku_context *context, uint8_t *clues,
                                               uint8_t *solutions, passdoku_puzzle **first_puzzle,
                                               const uint8_t key[PASSDOKU_KEY_SIZE],
                                               const passdoku_recipe *recipe, uint64_t first,
                                               size_t count)
{
    return make_all(&(struct batch){context, first_puzzle, key, recipe, first, count, clues,
                                    solutions, .end = count});
}

passdoku_status passdoku_recipe_generate_days(passdoku_context *context, passdoku_puzzle **puzzles,
                                              const uint8_t key[PASSDOKU_KEY_SIZE],
                                              const passdoku_recipe *recipe, uint64_t first,
                                              size_t count)
{
    return make_all(
        &(struct batch){context, puzzles, key, recipe, first, count, .dated = true, .end = count});
}
