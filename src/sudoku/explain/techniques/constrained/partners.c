/*
 * The easy steps of lines, dots and marks. A candidate needs a partner in the other cell of each
 * pair. A step follows that along one whole line, along several signs or dots in a row, or under a
 * grid rule from one cell to all its neighbours.
 */
#include "sudoku/explain/techniques/constrained/partners.h"

#include "sudoku/explain/techniques/constrained/narrowing.h"
#include "sudoku/explain/techniques/finders.h"
#include "sudoku/grid/pairs.h"

/* One step for all marks of a kind. */
static void strike_by_parity(struct step_search *search, passdoku_constraint_kind kind)
{
    const struct constraint_index *index = search->marks->constraints;
    passdoku_step *step = begin_step(search);
    const uint64_t forbidden = ~allowed_symbols((passdoku_constraint){.kind = kind});
    for (int number = 0; number < index->count; number++) {
        const passdoku_constraint mark = index->list[number];
        for (int i = 0; mark.kind == kind && i < mark.count; i++) {
            if (!(step->marks->candidates[mark.cells[i]] & forbidden) ||
                step->cells.count == MAX_GROUP)
                continue;
            group_include(&step->constraints, number);
            group_include(&step->cells, mark.cells[i]);
            strike_cell(step, mark.cells[i], forbidden);
        }
    }
    step->symbols = first_bits(step->marks->layout->symbols) & forbidden;
    offer_narrowing(search);
}

void find_parity(struct step_search *search)
{
    strike_by_parity(search, PASSDOKU_ODD);
    strike_by_parity(search, PASSDOKU_EVEN);
}

/* ---- Lines ---- */

/* Returns whether any candidate had no partner. */
static bool sweep(uint64_t *left, const struct constraint_index *index, int constraint,
                  bool forward)
{
    const int first = index->first_arc[constraint], last = index->first_arc[constraint + 1] - 1;
    bool changed = false;
    for (int i = first; i <= last; i++) {
        const struct arc arc = index->arcs[forward ? i : first + last - i];
        const uint64_t kept = left[arc.to] & partners_of(index, arc, left[arc.from]);
        changed |= kept != left[arc.to];
        left[arc.to] = kept;
    }
    return changed;
}

/* Goes to and fro along the step's constraints until nothing changes. */
static void keep_partnered(uint64_t *left, const passdoku_step *step)
{
    const struct group *line = &step->constraints;
    for (bool changed = true, forward = true; changed; forward = !forward) {
        changed = false;
        for (int i = 0; i < line->count; i++)
            changed |= sweep(left, step->marks->constraints,
                             line->items[forward ? i : line->count - 1 - i], forward);
    }
}

/* The number of the arc by which a further mark strikes most, or -1 if none strikes any. */
static int best_next_mark(const passdoku_step *step, const uint64_t *left, bool backward)
{
    const struct constraint_index *index = step->marks->constraints;
    const int end = step->cells.items[step->cells.count - 1];
    int best = -1, most = 0;
    for (int i = index->first_exit[end]; i < index->first_exit[end + 1]; i++) {
        const int number = index->exits[i];
        const struct arc arc = index->arcs[number], back = index->arcs[number ^ 1];
        if (!is_of_kinds(index, arc.constraint, techniques[step->technique].kinds) ||
            (is_rising(step->technique) && number % 2 != backward) ||
            group_has(&step->cells, arc.to))
            continue;
        const uint64_t beyond = options_of(step->marks, arc.to);
        const int struck = count_bits(beyond & ~partners_of(index, arc, left[end])) +
                           count_bits(left[end] & ~partners_of(index, back, beyond));
        if (struck > most) {
            most = struck;
            best = number;
        }
    }
    return best;
}

static void reverse(struct group *group)
{
    for (int i = 0, j = group->count - 1; i < j; i++, j--) {
        const uint16_t item = group->items[i];
        group->items[i] = group->items[j];
        group->items[j] = item;
    }
}

/* Makes a line of one mark and those that carry on from its two ends. Signs must keep rising. */
static void follow_marks(passdoku_step *step, uint64_t *left)
{
    enum { MOST_DOTTED = 5 }; /* cells; a bound is easier to carry along than a set */
    const int most = is_rising(step->technique) ? step->marks->layout->symbols : MOST_DOTTED;
    for (int backward = 0; backward < 2; backward++) {
        for (int next;
             step->cells.count < most && (next = best_next_mark(step, left, backward)) >= 0;) {
            const struct arc arc = step->marks->constraints->arcs[next];
            group_add(&step->constraints, arc.constraint);
            group_add(&step->cells, arc.to);
            left[arc.to] = options_of(step->marks, arc.to);
            keep_partnered(left, step);
        }
        reverse(&step->constraints);
        reverse(&step->cells);
    }
}

static void try_line(struct step_search *search, int constraint)
{
    passdoku_step *step = begin_narrowing(search, constraint);
    const passdoku_constraint line = constraint_of(step);
    uint64_t left[MAX_CELLS];
    for (int i = 0; i < line.count; i++) {
        left[line.cells[i]] = options_of(step->marks, line.cells[i]);
        group_include(&step->cells, line.cells[i]);
    }
    keep_partnered(left, step);
    for (int i = 0; i < line.count; i++)
        strike_cell(step, line.cells[i], ~left[line.cells[i]]);
    if (step->strike_count && constraint_kinds[line.kind].arity == TWO_CELLS) {
        follow_marks(step, left);
        for (int i = 0; i < step->cells.count; i++)
            strike_cell(step, step->cells.items[i], ~left[step->cells.items[i]]);
    }
    offer_narrowing(search);
}

void find_partners(struct step_search *search)
{
    try_constraints(search, try_line);
}

/* ---- Premises ---- */

static bool follows(const passdoku_step *step, const uint64_t *premises)
{
    uint64_t left[MAX_CELLS];
    memcpy(left, premises, (size_t)step->marks->layout->cells * sizeof *left);
    keep_partnered(left, step);
    for (int i = 0; i < step->strike_count; i++)
        if (left[step->strikes[i].cell] & step->strikes[i].symbols)
            return false;
    return true;
}

static void weaken_premise(uint64_t *premises, const passdoku_step *step, int cell)
{
    const uint64_t all = first_bits(step->marks->layout->symbols), own = premises[cell];
    if (!own || own == all)
        return;
    const uint64_t weaker[] = {all, all & UINT64_MAX << lowest(own), first_bits(highest(own) + 1)};
    const size_t count = is_rising(step->technique) && has_several(own) ? COUNT(weaker) : 1;
    for (size_t i = 0; i < count; i++) {
        premises[cell] = weaker[i];
        if (follows(step, premises))
            return;
    }
    premises[cell] = own;
}

/* Filled cells are the plainest reasons, so they go last. */
void find_premises(uint64_t *premises, const passdoku_step *step)
{
    for (int cell = 0; cell < step->marks->layout->cells; cell++)
        premises[cell] = options_of(step->marks, cell);
    for (int filled = 0; filled < 2; filled++)
        for (int i = 0; i < step->cells.count; i++)
            if ((step->marks->filled[step->cells.items[i]] > 0) == filled)
                weaken_premise(premises, step, step->cells.items[i]);
}

/* ---- Grid rules ---- */

static void try_neighbours_of(struct step_search *search, int constraint, int cell)
{
    const struct pencil_marks *marks = search->marks;
    const struct constraint_index *index = marks->constraints;
    passdoku_step *step = begin_narrowing(search, constraint);
    group_add(&step->others, cell);
    for (int i = 0; i < count_exits(index, cell); i++) {
        const struct arc arc = exit_of(index, cell, i);
        if (arc.constraint != constraint || !marks->candidates[arc.to])
            continue;
        group_add(&step->cells, arc.to);
        strike_cell(step, arc.to, ~partners_of(index, arc, options_of(marks, cell)));
    }
    offer_narrowing(search);
}

static void try_grid_rule(struct step_search *search, int constraint)
{
    enum { MOST_BARRED = 5 }; /* for all-dots: the symbol, the two beside it, its half and double */
    const struct pencil_marks *marks = search->marks;
    const int *first_arc = &marks->constraints->first_arc[constraint];
    if (first_arc[0] == first_arc[1])
        return;
    for (int cell = 0; cell < marks->layout->cells && narrowing_goes_on(search); cell++)
        if (!has_more_than(marks->candidates[cell], MOST_BARRED))
            try_neighbours_of(search, constraint, cell);
}

void find_neighbours(struct step_search *search)
{
    try_constraints(search, try_grid_rule);
}
