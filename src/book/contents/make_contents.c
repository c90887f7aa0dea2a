/* Collects one chapter after another. */
#include "book/contents/contents.h"

#include <stdlib.h>

#include "book/contents/from_file.h"
#include "book/contents/from_recipes.h"

static uint64_t total_of(const passdoku_book_plan *plan)
{
    uint64_t total = 0;
    for (int i = 0; i < plan->chapter_count; i++) {
        if (!plan->chapters[i].count)
            return 0;
        total += plan->chapters[i].count;
    }
    return total;
}

static passdoku_status set_key_settings(passdoku_context *context, passdoku_book_plan *plan,
                                        const passdoku_book_plan_options *options)
{
    passdoku_status status = PASSDOKU_OK;
    for (int i = 0; !status && i < plan->chapter_count; i++) {
        passdoku_series *series = plan->chapters[i].series;
        if (series && !options->key)
            return BAD(context, "chapter [%s] is generated, so the book needs a key",
                       plan->chapters[i].name);
        if (series)
            status = passdoku_series_set_key_settings(context, series, &options->key_settings);
    }
    return status;
}

static passdoku_status collect(struct collector *collector, const struct chapter *chapter)
{
    passdoku_context *context = collector->context;
    collector->chapter = chapter;
    const passdoku_status status =
        chapter->file ? collect_from_file(collector) : collect_from_recipes(collector);
    if (status == PASSDOKU_CANCELLED)
        return FAIL(context, status, "cancelled");
    if (status == PASSDOKU_NO_MEMORY)
        return FAIL_NO_MEMORY(context);
    return status ? FAIL(context, status, "chapter [%s]: %s", chapter->name, context->message)
                  : PASSDOKU_OK;
}

passdoku_status book_contents_make(passdoku_context *context, struct book_contents *contents,
                                   passdoku_book_plan *plan,
                                   const passdoku_book_plan_options *options,
                                   puzzle_encoder *encode)
{
    *contents = (struct book_contents){.spool.file = options->spool};
    struct collector collector = {context, plan,           options,
                                  encode,  total_of(plan), .contents = contents};
    passdoku_status status = set_key_settings(context, plan, options);
    for (int i = 0; !status && i < plan->chapter_count; i++)
        status = collect(&collector, &plan->chapters[i]);
    fingerprint_set_free(&collector.fingerprints);
    return status;
}

void book_contents_free(struct book_contents *contents)
{
    spool_free(&contents->spool);
    free(contents->entries);
    *contents = (struct book_contents){0};
}
