/* Entries are read until they make a batch, which all threads then solve, grade and encode. */
#include "book/contents/from_file.h"

#include <inttypes.h>
#include <stdlib.h>

#include "book/plan/file_puzzle.h"
#include "book/plan/named_files.h"
#include "book/selection/fingerprint.h"
#include "passdoku/explain.h"
#include "sudoku/grid/puzzle.h"

enum { REPEATS_NAMED = 5 };

struct reading {
    struct collector *collector;
    passdoku_collection *entries;
    struct slot *slots, **batch;
    uint64_t kept, repeats;
    passdoku_status status;
};

static passdoku_status grade_and_encode(passdoku_context *context, struct slot *slot,
                                        const struct collector *collector, const uint8_t *solution)
{
    passdoku_puzzle puzzle = *passdoku_entry_puzzle(slot->entry);
    passdoku_grade grade;
    const passdoku_status status =
        passdoku_explain(context, &grade, &puzzle, PASSDOKU_UNIQUE, NULL, NULL);
    if (status)
        return status;
    puzzle.solution = solution;
    slot->pick.fingerprint = puzzle_fingerprint(&puzzle);
    return collector->encode(context, &slot->record, &puzzle, grade.tier, collector->chapter);
}

static passdoku_status solve_entry(passdoku_context *context, struct slot *slot,
                                   const struct collector *collector)
{
    uint8_t solution[PASSDOKU_MAX_CELLS];
    passdoku_status status = solve_file_puzzle(context, solution, slot->entry);
    if (!status)
        status = grade_and_encode(context, slot, collector, solution);
    passdoku_wipe(solution, sizeof solution);
    return status;
}

/* Passes on the context's message. */
static void warn(const struct collector *collector)
{
    if (collector->options->warn)
        collector->options->warn(collector->options->user, passdoku_message(collector->context));
}

static passdoku_status take(struct reading *reading, struct slot *slot)
{
    struct collector *collector = reading->collector;
    const char *file = collector->chapter->file;
    if (slot->status)
        return FAIL(collector->context, slot->status, "%s, %s", file, buffer_string(&slot->record));

    const int owner = fingerprint_set_find(&collector->fingerprints, slot->pick.fingerprint);
    if (owner == NO_CHAPTER) {
        reading->kept++;
        return collector_keep(collector, slot);
    }
    if (++reading->repeats <= REPEATS_NAMED) {
        context_set_message(collector->context,
                            "%s, line %" PRIu64 ": left out, since chapter [%s] has this puzzle "
                            "already, or one that is alike",
                            file, passdoku_entry_line(slot->entry),
                            collector->plan->chapters[owner].name);
        warn(collector);
    }
    return PASSDOKU_OK;
}

static passdoku_status take_batch(struct reading *reading)
{
    const size_t count = passdoku_collection_count(reading->entries);
    for (size_t i = 0; i < count; i++) {
        reading->batch[i] = &reading->slots[i];
        reading->slots[i].entry = passdoku_collection_entry(reading->entries, i);
    }
    passdoku_status status = collector_fill(reading->collector, reading->batch, count, solve_entry);
    for (size_t i = 0; !status && i < count; i++)
        status = take(reading, &reading->slots[i]);
    passdoku_collection_clear(reading->entries);
    return status;
}

static uint64_t still_wanted(const struct reading *reading)
{
    const uint64_t count = reading->collector->chapter->count;
    return count ? count - reading->kept : UINT64_MAX;
}

/* No entry is read that the chapter may not need, so a flaw after the last one does no harm. */
static bool add_entry(void *user, const passdoku_entry *entry)
{
    struct reading *reading = user;
    const struct collector *collector = reading->collector;
    reading->status = passdoku_collection_add(collector->context, reading->entries, entry);
    if (!reading->status && passdoku_collection_count(reading->entries) ==
                                MIN(still_wanted(reading), collector_batch_size(collector)))
        reading->status = take_batch(reading);
    return !reading->status && still_wanted(reading);
}

static passdoku_status read_file(struct reading *reading)
{
    const struct collector *collector = reading->collector;
    const passdoku_status status =
        read_puzzle_file(collector->context, &collector->plan->opener, collector->chapter->file,
                         collector->chapter->parser, add_entry, reading);
    if (reading->status)
        return reading->status;
    return status ? status : take_batch(reading);
}

static passdoku_status check_count(const struct reading *reading)
{
    const struct collector *collector = reading->collector;
    const struct chapter *chapter = collector->chapter;
    if (reading->repeats > REPEATS_NAMED) {
        context_set_message(collector->context, "%s: %" PRIu64 " repeats are left out in all",
                            chapter->file, reading->repeats);
        warn(collector);
    }
    const char *which = reading->repeats ? " that the book lacks" : "";
    if (!reading->kept)
        return BAD(collector->context, "%s has no puzzle%s", chapter->file, which);
    if (reading->kept < chapter->count)
        return BAD(collector->context,
                   "count is %" PRIu64 ", but %s has only %" PRIu64 " puzzle%s%s", chapter->count,
                   chapter->file, reading->kept, reading->kept > 1 ? "s" : "", which);
    return PASSDOKU_OK;
}

passdoku_status collect_from_file(struct collector *collector)
{
    const size_t size = collector_batch_size(collector);
    struct reading reading = {collector, .slots = calloc(size, sizeof *reading.slots),
                              .batch = calloc(size, sizeof(struct slot *))};
    passdoku_status status = reading.slots && reading.batch
                                 ? passdoku_collection_new(collector->context, &reading.entries)
                                 : FAIL_NO_MEMORY(collector->context);
    if (!status)
        status = read_file(&reading);
    if (!status)
        status = check_count(&reading);

    passdoku_collection_free(reading.entries);
    for (size_t i = 0; reading.slots && i < size; i++)
        buffer_free(&reading.slots[i].record);
    free(reading.slots);
    free(reading.batch);
    return status;
}
