/*
 * An item may go if the rules fill its cells without it, since it then has nothing left to say.
 * As in the dig of a plain puzzle, the list is halved again and again, and what the tests of one
 * part have in common is deduced once for all of them.
 */
#include "sudoku/generate/constrained/pass.h"

#include <string.h>

#include "sudoku/generate/constrained/lines.h"

static bool fills(const struct puzzle_builder *builder, const struct item *item)
{
    return item->dropped || constraint_closure_reaches(builder->state, item->cells, item->count);
}

static bool replace(const struct puzzle_builder *builder, struct item *line,
                    const struct item *shorter)
{
    if (!is_true_line(builder, shorter))
        return false;
    constraint_state_push(builder->state);
    assume_item(builder, shorter);
    const bool enough = fills(builder, line);
    constraint_state_pop(builder->state);
    if (enough)
        *line = *shorter;
    return enough;
}

static bool shorten(const struct puzzle_builder *builder, struct item *line, bool at_start)
{
    struct item shorter = *line;
    memcpy(shorter.cells, line->cells + at_start, (size_t)--shorter.count * sizeof *line->cells);
    return replace(builder, line, &shorter);
}

/* Returns how many cells the items had that it dropped. */
static int decide(struct puzzle_builder *builder, int first, int end, int enough)
{
    int needed = first, dropped = 0;
    while (needed < end && fills(builder, &builder->items[needed]))
        needed++;
    if (needed == end) {
        for (int i = first; i < end; i++) {
            builder->items[i].dropped = true;
            dropped += builder->items[i].count;
        }
    } else if (end - first > 1) {
        const int middle = (first + end) / 2;
        constraint_state_push(builder->state);
        assume_items(builder, middle, end);
        dropped = decide(builder, first, middle, enough);
        constraint_state_pop(builder->state);
        if (dropped >= enough)
            return dropped;
        assume_items(builder, first, middle);
        dropped += decide(builder, middle, end, enough - dropped);
    } else {
        while (shorten(builder, &builder->items[first], false))
            continue;
        while (shorten(builder, &builder->items[first], true))
            continue;
    }
    return dropped;
}

void pass_over_items(struct puzzle_builder *builder, int enough)
{
    decide(builder, 0, builder->count, enough);
}
