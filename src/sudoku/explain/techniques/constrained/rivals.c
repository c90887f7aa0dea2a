#include "sudoku/explain/techniques/constrained/rivals.h"

static bool find_in_cage(struct rivals *rivals, const struct pencil_marks *marks,
                         struct candidate candidate)
{
    *rivals = (struct rivals){marks->constraints->cage_of[candidate.cell], NO_CELL, 0};
    if (rivals->constraint == NO_CONSTRAINT)
        return false;
    const passdoku_constraint cage = marks->constraints->list[rivals->constraint];
    int lacking = cage.sum - candidate.symbol - 1;
    for (int i = 0; i < cage.count; i++) {
        lacking -= marks->filled[cage.cells[i]];
        if (marks->filled[cage.cells[i]] || cage.cells[i] == candidate.cell)
            continue;
        if (rivals->cell != NO_CELL)
            return false;
        rivals->cell = cage.cells[i];
    }
    if (rivals->cell == NO_CELL || lacking < 1 || lacking > marks->layout->symbols)
        return false;
    rivals->symbols = marks->candidates[rivals->cell] & ~bit(lacking - 1);
    return true;
}

bool next_rivals(struct rivals *rivals, int *turn, const struct pencil_marks *marks,
                 struct candidate candidate)
{
    const struct constraint_index *index = marks->constraints;
    const int arcs = count_exits(index, candidate.cell), next = (*turn)++;
    if (next >= arcs)
        return next == arcs && find_in_cage(rivals, marks, candidate);
    const struct arc arc = exit_of(index, candidate.cell, next);
    const uint64_t partners = partners_of(index, arc, bit(candidate.symbol));
    *rivals = (struct rivals){arc.constraint, arc.to, marks->candidates[arc.to] & ~partners};
    return true;
}

int constraint_behind(const passdoku_step *step, const struct link *link)
{
    if (!step->marks->constraints || link->holds || link->cause == SUPPOSED ||
        link->region != NO_REGION)
        return NO_CONSTRAINT;
    struct rivals rivals;
    for (int turn = 0;
         next_rivals(&rivals, &turn, step->marks, step->links[link->cause].candidate);)
        if (rivals.cell == link->candidate.cell && rivals.symbols & bit(link->candidate.symbol))
            return rivals.constraint;
    return NO_CONSTRAINT;
}
