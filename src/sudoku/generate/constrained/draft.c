#include "sudoku/generate/constrained/draft.h"

#include <stdlib.h>

void assume_item(const struct draft *draft, const struct item *item)
{
    if (item->dropped)
        return;
    if (!item->is_clues)
        constraint_state_add(draft->state, item_constraint(item));
    for (int i = 0; item->is_clues && i < item->count; i++)
        tier_state_add(draft->state->regions, item->cells[i]);
}

void assume_items(const struct draft *draft, int first, int end)
{
    for (int i = first; i < end; i++)
        assume_item(draft, &draft->items[i]);
}

/* The cage whose lowest cell this is, if there is one. Its cells come in rising order. */
static bool cage_from(struct item *cage, const struct draft *draft, int first)
{
    cage->kind = PASSDOKU_CAGE;
    cage->count = cage->sum = 0;
    int cell = first;
    do {
        int at = cage->count++;
        for (; at && cage->cells[at - 1] > cell; at--)
            cage->cells[at] = cage->cells[at - 1];
        cage->cells[at] = cell;
        cage->sum += draft->solution[cell] + 1;
        cell = draft->cages.next[cell];
    } while (cell > first);
    return cell == first;
}

void assume_cages(const struct draft *draft)
{
    struct item cage;
    for (int cell = 0; draft->recipe->named & NAMED_KILLER && cell < draft->layout->cells; cell++)
        if (cage_from(&cage, draft, cell))
            constraint_state_add(draft->state, item_constraint(&cage));
}

static uint64_t grid_rules(const struct draft *draft)
{
    return named_kinds(draft->recipe->named & NAMED_GRID_RULES);
}

void assume_grid_rules(const struct draft *draft, passdoku_tier tier)
{
    constraint_state_restart(draft->state, tier);
    for (uint64_t rules = grid_rules(draft); rules;)
        constraint_state_add(draft->state, (passdoku_constraint){.kind = take_lowest(&rules)});
}

/* No two of a kind have the same first two cells. */
static int compare_items(const void *a, const void *b)
{
    const struct item *x = *(const struct item *const *)a, *y = *(const struct item *const *)b;
    if (x->kind != y->kind)
        return (int)x->kind - (int)y->kind;
    return x->cells[0] != y->cells[0] ? x->cells[0] - y->cells[0] : x->cells[1] - y->cells[1];
}

void draft_constraints(struct buffer *constraints, const struct draft *draft, uint64_t kinds)
{
    kinds &= named_kinds(draft->recipe->named);
    constraints->size = 0;
    struct item cage;
    for (int cell = 0; kinds & KIND(CAGE) && cell < draft->layout->cells; cell++)
        if (cage_from(&cage, draft, cell))
            constraints_add(constraints, item_constraint(&cage));

    const struct item *sorted[MOST_ITEMS];
    size_t count = 0;
    for (const struct item *item = draft->items; item < draft->items + draft->count; item++)
        if (!item->dropped && !item->is_clues && kinds & bit((int)item->kind))
            sorted[count++] = item;
    qsort(sorted, count, sizeof *sorted, compare_items);
    for (size_t i = 0; i < count; i++)
        constraints_add(constraints, item_constraint(sorted[i]));

    for (uint64_t rules = grid_rules(draft) & kinds; rules;)
        constraints_add(constraints, (passdoku_constraint){.kind = take_lowest(&rules)});
}

void draft_clues(bool *kept, const struct draft *draft)
{
    for (const struct item *item = draft->items; item < draft->items + draft->count; item++)
        for (int i = 0; item->is_clues && i < item->count; i++)
            kept[item->cells[i]] = !item->dropped;
}
