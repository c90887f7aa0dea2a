#include "sudoku/generate/constrained/puzzle_builder.h"

#include <stdlib.h>

void assume_item(const struct puzzle_builder *builder, const struct item *item)
{
    if (item->dropped)
        return;
    if (!item->is_clues)
        constraint_state_add(builder->state, item_constraint(item));
    for (int i = 0; item->is_clues && i < item->count; i++)
        tier_state_add(builder->state->regions, item->cells[i]);
}

void assume_items(const struct puzzle_builder *builder, int first, int end)
{
    for (int i = first; i < end; i++)
        assume_item(builder, &builder->items[i]);
}

/* The cage whose lowest cell this is, if there is one. Its cells come in rising order. */
static bool cage_from(struct item *cage, const struct puzzle_builder *builder, int first)
{
    cage->kind = PASSDOKU_CAGE;
    cage->count = cage->sum = 0;
    int cell = first;
    do {
        int at = cage->count++;
        for (; at && cage->cells[at - 1] > cell; at--)
            cage->cells[at] = cage->cells[at - 1];
        cage->cells[at] = cell;
        cage->sum += builder->solution[cell] + 1;
        cell = builder->cages.next[cell];
    } while (cell > first);
    return cell == first;
}

void assume_cages(const struct puzzle_builder *builder)
{
    struct item cage;
    for (int cell = 0; builder->recipe->named & NAMED_KILLER && cell < builder->layout->cells;
         cell++)
        if (cage_from(&cage, builder, cell))
            constraint_state_add(builder->state, item_constraint(&cage));
}

void assume_grid_rules(const struct puzzle_builder *builder, passdoku_tier tier)
{
    constraint_state_restart(builder->state, tier);
    for (uint64_t rules = recipe_grid_rules(builder->recipe); rules;)
        constraint_state_add(builder->state, take_grid_rule(&rules));
}

/* No two of a kind have the same first two cells. */
static int compare_items(const void *a, const void *b)
{
    const struct item *x = *(const struct item *const *)a, *y = *(const struct item *const *)b;
    if (x->kind != y->kind)
        return (int)x->kind - (int)y->kind;
    return x->cells[0] != y->cells[0] ? x->cells[0] - y->cells[0] : x->cells[1] - y->cells[1];
}

void builder_constraints(struct buffer *constraints, const struct puzzle_builder *builder,
                         uint64_t kinds)
{
    kinds &= named_kinds(builder->recipe->named);
    constraints->size = 0;
    struct item cage;
    for (int cell = 0; kinds & KIND(CAGE) && cell < builder->layout->cells; cell++)
        if (cage_from(&cage, builder, cell))
            constraints_add(constraints, item_constraint(&cage));

    const struct item *sorted[MOST_ITEMS];
    size_t count = 0;
    for (const struct item *item = builder->items; item < builder->items + builder->count; item++)
        if (!item->dropped && !item->is_clues && kinds & bit((int)item->kind))
            sorted[count++] = item;
    qsort(sorted, count, sizeof(const struct item *), compare_items);
    for (size_t i = 0; i < count; i++)
        constraints_add(constraints, item_constraint(sorted[i]));

    for (uint64_t rules = recipe_grid_rules(builder->recipe) & kinds; rules;)
        constraints_add(constraints, take_grid_rule(&rules));
}

void builder_clues(bool *kept, const struct puzzle_builder *builder)
{
    for (const struct item *item = builder->items; item < builder->items + builder->count; item++)
        for (int i = 0; item->is_clues && i < item->count; i++)
            kept[item->cells[i]] = !item->dropped;
}
