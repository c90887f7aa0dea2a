#include "book/plan/plan.h"

#include <stdlib.h>

bool passdoku_book_plan_needs_key(const passdoku_book_plan *plan)
{
    for (int i = 0; i < plan->chapter_count; i++)
        if (plan->chapters[i].series)
            return true;
    return false;
}

passdoku_key_settings passdoku_book_plan_key_settings(const passdoku_book_plan *plan)
{
    return plan->key_settings;
}

void chapter_free(struct chapter *chapter)
{
    passdoku_symbols_free(chapter->symbols);
    passdoku_series_free(chapter->series);
    passdoku_parser_free(chapter->parser);
}

void passdoku_book_plan_free(passdoku_book_plan *plan)
{
    if (!plan)
        return;
    for (int i = 0; i < plan->chapter_count; i++)
        chapter_free(&plan->chapters[i]);
    free(plan->chapters);
    sections_free(&plan->sections);
    free(plan);
}
