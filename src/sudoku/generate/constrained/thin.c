/*
 * An item may go if the rules fill its cells without it, since it then has nothing left to say.
 * As in the dig of a plain puzzle, the list is halved again and again, and what the tests of one
 * part have in common is deduced once for all of them.
 */
#include "sudoku/generate/constrained/thin.h"

#include "sudoku/generate/constrained/lines.h"

static bool fills(const struct draft *draft, const struct item *item)
{
    return item->dropped || constraint_closure_reaches(draft->state, item->cells, item->count);
}

static bool replace(const struct draft *draft, struct item *line, const struct item *shorter)
{
    if (!is_true_line(draft, shorter))
        return false;
    constraint_state_push(draft->state);
    assume_item(draft, shorter);
    const bool enough = fills(draft, line);
    constraint_state_pop(draft->state);
    if (enough)
        *line = *shorter;
    return enough;
}

static bool shorten(const struct draft *draft, struct item *line, bool at_start)
{
    struct item shorter = *line;
    memcpy(shorter.cells, line->cells + at_start, (size_t)--shorter.count * sizeof *line->cells);
    return replace(draft, line, &shorter);
}

void thin_out(struct draft *draft, int first, int end)
{
    int needed = first;
    while (needed < end && fills(draft, &draft->items[needed]))
        needed++;
    if (needed == end) {
        for (int i = first; i < end; i++)
            draft->items[i].dropped = true;
    } else if (end - first > 1) {
        const int middle = (first + end) / 2;
        constraint_state_push(draft->state);
        assume_items(draft, middle, end);
        thin_out(draft, first, middle);
        constraint_state_pop(draft->state);
        assume_items(draft, first, middle);
        thin_out(draft, middle, end);
    } else {
        while (shorten(draft, &draft->items[first], false))
            continue;
        while (shorten(draft, &draft->items[first], true))
            continue;
    }
}
