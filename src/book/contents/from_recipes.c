/*
 * The selection judges one pick after another. Whenever the next is not made yet, all threads make
 * it and those that follow. A skip only changes when their turn comes, so none is made in vain.
 */
#include "book/contents/from_recipes.h"

#include <inttypes.h>
#include <stdlib.h>

struct lookahead {
    struct collector *collector;
    struct selection selection;
    struct slot *slots, **batch;
    size_t depth, size; /* the slots for each stage, and for all */
};

static passdoku_status generate(passdoku_context *context, struct slot *slot,
                                const struct collector *collector)
{
    const struct chapter *chapter = collector->chapter;
    passdoku_puzzle *puzzle;
    passdoku_status status =
        pick_make(context, &slot->pick, &puzzle, collector->options->key, chapter->series);
    if (!status)
        status =
            collector->encode(context, &slot->record, puzzle, slot->pick.hardness.tier, chapter);
    passdoku_puzzle_free(puzzle);
    return status;
}

/* Each recipe has a ring of slots, with room for all its picks in a batch. */
static struct slot *slot_ahead(const struct lookahead *lookahead, size_t ahead)
{
    const struct counter *counter = selection_turn(&lookahead->selection, ahead)->counter;
    const struct pick pick = selection_peek(&lookahead->selection, ahead);
    struct slot *ring = lookahead->slots + counter->stages_before * lookahead->depth;
    struct slot *slot = &ring[pick.number % (counter->stages * lookahead->depth)];
    if (slot->pick.number != pick.number)
        *slot = (struct slot){pick, .record = slot->record};
    slot->pick.stage = pick.stage; /* a skip may have passed it to another with the same recipe */
    return slot;
}

static passdoku_status make_ahead(const struct lookahead *lookahead)
{
    const struct collector *collector = lookahead->collector;
    const uint64_t wanted = collector->chapter->count - lookahead->selection.kept;
    size_t count = 0;
    for (size_t ahead = 0; ahead < MIN(wanted, collector_batch_size(collector)); ahead++) {
        struct slot *slot = slot_ahead(lookahead, ahead);
        if (!slot->filled)
            lookahead->batch[count++] = slot;
    }
    return collector_fill(collector, lookahead->batch, count, generate);
}

static const char *symmetry_advice(const struct selection *selection)
{
    return selection->counters->recipe.symmetry ? "; symmetry = none may help" : "";
}

static passdoku_status too_many_missing(const struct lookahead *lookahead, const char *why)
{
    const struct counter *counter = selection_turn(&lookahead->selection, 0)->counter;
    return FAIL(lookahead->collector->context, PASSDOKU_NOT_FOUND,
                "%" PRIu64 " of %" PRIu64 " numbers gave no puzzle: %s%s", counter->missing,
                counter->missing + counter->found, why, symmetry_advice(&lookahead->selection));
}

static passdoku_status too_many_repeats(const struct lookahead *lookahead)
{
    const struct selection *selection = &lookahead->selection;
    return FAIL(lookahead->collector->context, PASSDOKU_NOT_FOUND,
                "after %" PRIu64 " of its %" PRIu64 " puzzles, the next %" PRIu64
                " were all in the book already, if only in disguise; ask for fewer, for other "
                "clues or for a larger size%s",
                selection->kept, lookahead->collector->chapter->count, selection->repeats,
                symmetry_advice(selection));
}

static passdoku_status take_next(struct lookahead *lookahead)
{
    struct collector *collector = lookahead->collector;
    struct slot *slot = slot_ahead(lookahead, 0);
    if (!slot->filled)
        return make_ahead(lookahead);
    if (slot->status && slot->status != PASSDOKU_NOT_FOUND)
        return FAIL(collector->context, slot->status, "%s", buffer_string(&slot->record));

    switch (selection_judge(&lookahead->selection, &slot->pick, &collector->fingerprints)) {
    case PICK_KEPT:
        return collector_keep(collector, slot);
    case TOO_MANY_MISSING:
        return too_many_missing(lookahead, buffer_string(&slot->record));
    case TOO_MANY_REPEATS:
        return too_many_repeats(lookahead);
    default:
        return PASSDOKU_OK;
    }
}

static bool lookahead_start(struct lookahead *lookahead, struct collector *collector)
{
    const struct chapter *chapter = collector->chapter;
    *lookahead = (struct lookahead){.collector = collector};
    if (!selection_start(&lookahead->selection, chapter->series, chapter->first))
        return false;
    const size_t stages = lookahead->selection.stages;
    lookahead->depth = collector_batch_size(collector) / stages + 1;
    lookahead->size = lookahead->depth * stages;
    lookahead->slots = calloc(lookahead->size, sizeof *lookahead->slots);
    lookahead->batch = calloc(lookahead->size, sizeof(struct slot *));
    return lookahead->slots && lookahead->batch;
}

static void lookahead_free(struct lookahead *lookahead)
{
    for (size_t i = 0; lookahead->slots && i < lookahead->size; i++)
        buffer_free(&lookahead->slots[i].record);
    free(lookahead->slots);
    free(lookahead->batch);
    selection_free(&lookahead->selection);
}

static int compare_entries(const void *one, const void *other)
{
    const struct book_entry *a = one, *b = other;
    return compare_ranks((struct rank){a->stage, a->score, a->number},
                         (struct rank){b->stage, b->score, b->number});
}

passdoku_status collect_from_recipes(struct collector *collector)
{
    struct book_contents *contents = collector->contents;
    const size_t start = contents->count;
    struct lookahead lookahead;
    passdoku_status status =
        lookahead_start(&lookahead, collector) ? PASSDOKU_OK : FAIL_NO_MEMORY(collector->context);
    while (!status && lookahead.selection.kept < collector->chapter->count)
        status = take_next(&lookahead);
    lookahead_free(&lookahead);
    if (!status)
        qsort(contents->entries + start, contents->count - start, sizeof *contents->entries,
              compare_entries);
    return status;
}
