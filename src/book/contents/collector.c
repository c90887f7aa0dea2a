#include "book/contents/collector.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "platform/parallel.h"

enum { SLOTS_PER_JOB = 64, LARGEST_BATCH = 2048 };

struct batch {
    const struct collector *collector;
    struct slot *const *slots;
    slot_filler *fill;
    pthread_t caller;
    atomic_size_t done;
    atomic_bool cancelled, lacks_memory;
};

size_t collector_batch_size(const struct collector *collector)
{
    return MIN(SLOTS_PER_JOB * collector->context->jobs, LARGEST_BATCH);
}

/* Every worker's progress callback. Only the calling thread may report, and the others follow it.
 */
static bool goes_on(void *user, uint64_t done, uint64_t total)
{
    (void)done, (void)total;
    struct batch *batch = user;
    const struct collector *collector = batch->collector;
    if (!batch->cancelled && pthread_equal(pthread_self(), batch->caller))
        batch->cancelled = context_progress(
            collector->context, collector->contents->count + batch->done, collector->total);
    return !batch->cancelled;
}

static bool fill_slot(void *user, size_t index)
{
    struct batch *batch = user;
    struct slot *slot = batch->slots[index];
    passdoku_context *context = passdoku_new();
    if (!context) {
        batch->lacks_memory = true;
        return false;
    }
    context->fallback = batch->collector->context->fallback;
    passdoku_set_progress(context, goes_on, batch);

    slot->record.size = 0;
    slot->status = batch->fill(context, slot, batch->collector);
    if (slot->status) {
        slot->record.size = 0;
        buffer_add_text(&slot->record, passdoku_message(context));
    }
    passdoku_free(context);
    slot->filled = true;
    if (slot->record.failed || slot->status == PASSDOKU_NO_MEMORY)
        batch->lacks_memory = true;
    batch->done += !slot->status;
    return goes_on(batch, 0, 0) && !slot->status;
}

passdoku_status collector_fill(const struct collector *collector, struct slot *const *slots,
                               size_t count, slot_filler *fill)
{
    struct batch batch = {collector, slots, fill, .caller = pthread_self()};
    parallel_for(collector->context->jobs, count, fill_slot, &batch);
    if (batch.lacks_memory)
        return FAIL_NO_MEMORY(collector->context);
    return goes_on(&batch, 0, 0) ? PASSDOKU_OK : PASSDOKU_CANCELLED;
}

static bool make_room(struct collector *collector)
{
    struct book_contents *contents = collector->contents;
    if (contents->count < collector->capacity)
        return true;
    const size_t capacity = MAX(2 * collector->capacity, 16);
    if (capacity > SIZE_MAX / sizeof *contents->entries)
        return false;
    struct book_entry *entries = realloc(contents->entries, capacity * sizeof *entries);
    if (!entries)
        return false;
    contents->entries = entries;
    collector->capacity = capacity;
    return true;
}

passdoku_status collector_keep(struct collector *collector, const struct slot *slot)
{
    struct book_contents *contents = collector->contents;
    const struct pick *pick = &slot->pick;
    const int chapter = (int)(collector->chapter - collector->plan->chapters);
    if (!make_room(collector) ||
        !fingerprint_set_add(&collector->fingerprints, pick->fingerprint, chapter))
        return FAIL_NO_MEMORY(collector->context);

    struct book_entry *entry = &contents->entries[contents->count++];
    *entry = (struct book_entry){.number = pick->number,
                                 .stage = pick->stage,
                                 .score = pick->hardness.score,
                                 .chapter = chapter};
    return spool_add(collector->context, &contents->spool, &entry->record,
                     buffer_span(&slot->record));
}
