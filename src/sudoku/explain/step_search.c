#include "sudoku/explain/step_search.h"

#include <stdlib.h>

#include "sudoku/explain/techniques/implications.h"

struct hunt *hunt_new(const struct query *query, bool unique)
{
    struct hunt *hunt = calloc(1, sizeof *hunt);
    if (!hunt)
        return NULL;
    hunt->query =
        (struct query){query->puzzle, 1, .keep_going = query->keep_going, .user = query->user};
    hunt->ceiling = NO_CEILING;
    hunt->sheet = sheet_new(&query->puzzle, unique);
    hunt->trail = hunt->sheet ? trail_new(hunt->sheet) : NULL;
    if (!hunt->trail) {
        hunt_free(hunt);
        return NULL;
    }
    return hunt;
}

void hunt_free(struct hunt *hunt)
{
    trail_free(hunt->trail);
    sheet_free(hunt->sheet);
    free(hunt);
}

void hunt_for(struct hunt *hunt, enum technique technique)
{
    hunt->technique = hunt->draft.technique = technique;
    if (hunt_goes_on(hunt))
        methods[technique].find(hunt);
}

struct deduction *hunt_draft(struct hunt *hunt)
{
    deduction_clear(&hunt->draft);
    return &hunt->draft;
}

void hunt_offer(struct hunt *hunt, int surcharge)
{
    struct deduction *step = &hunt->draft;
    step->rating = methods[hunt->technique].rating + surcharge;
    if ((step->places || step->strike_count) && hunt_wants(hunt, surcharge, step->link_count))
        hunt->take(hunt, step);
}
