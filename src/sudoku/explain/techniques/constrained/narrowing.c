#include "sudoku/explain/techniques/constrained/narrowing.h"

/* Candidates are only ever lost, so the same number means the same ones. */
static int count_candidates(const struct pencil_marks *marks, passdoku_constraint constraint)
{
    int count = 0;
    for (int i = 0; i < constraint.count; i++)
        count += count_bits(marks->candidates[constraint.cells[i]]);
    return count;
}

void try_constraints(struct step_search *search, void (*try_one)(struct step_search *, int))
{
    const struct constraint_index *index = search->marks->constraints;
    for (int number = 0; number < index->count && narrowing_goes_on(search); number++) {
        if (!is_of_kinds(index, number, techniques[search->technique].kinds))
            continue;
        int *idle_at = &search->idle_at[(int)search->technique * index->count + number];
        const int candidates = count_candidates(search->marks, index->list[number]);
        const int offers = search->offers;
        if (index->list[number].count && (!candidates || candidates == *idle_at))
            continue;
        try_one(search, number);
        if (search->offers == offers)
            *idle_at = candidates;
        query_poll(&search->query);
    }
}

passdoku_step *begin_narrowing(struct step_search *search, int constraint)
{
    passdoku_step *step = begin_step(search);
    group_add(&step->constraints, constraint);
    return step;
}

void offer_narrowing(struct step_search *search)
{
    enum { NO_FILL_SURCHARGE = 3 };
    passdoku_step *step = &search->pending;
    if (!step->strike_count)
        return;
    step->slack = MAX_SYMBOLS;
    for (int i = 0; i < step->strike_count; i++) {
        const int cell = step->strikes[i].cell;
        const uint64_t left = step->marks->candidates[cell] & ~step->strikes[i].symbols;
        if (!left) /* the puzzle has no solution */
            return;
        step->strikes[i].fills = has_several(left) ? 0 : lowest(left) + 1;
        if (step->strikes[i].fills && !step->places)
            step_place(step, (struct candidate){cell, lowest(left)});
        step->slack = MIN(step->slack, count_bits(left) - 1);
    }
    search->offers++;
    offer_step(search, step->places ? 0 : NO_FILL_SURCHARGE);
}
