#include "sudoku/explain/techniques/constrained/rivals.h"

#include <stdlib.h>

#include "sudoku/explain/techniques/constrained/arrangements.h"
#include "sudoku/explain/techniques/constrained/ways.h"

/* Those that one candidate has in one sum or sandwich. */
struct sum_rivals {
    int key;          /* 0 for none */
    unsigned version; /* of the marks */
    int count;
    struct rivals each[MAX_TERMS];
};

struct rival_cache {
    struct sum_rivals entries[4096]; /* no two keys of a 9×9 share one */
};

struct rival_cache *rival_cache_new(void)
{
    return calloc(1, sizeof(struct rival_cache));
}

static void add_rivals(struct sum_rivals *found, const struct pencil_marks *marks, int constraint,
                       int cell, uint64_t kept)
{
    if (marks->candidates[cell] & ~kept)
        found->each[found->count++] =
            (struct rivals){(uint16_t)constraint, (uint16_t)cell, marks->candidates[cell] & ~kept};
}

static void find_in_sandwich(struct sum_rivals *found, const struct pencil_marks *marks,
                             int constraint, struct candidate candidate)
{
    const passdoku_constraint sandwich = marks->constraints->list[constraint];
    struct cell_options line = {.count = sandwich.count};
    int empty = 0;
    for (int place = 0; place < line.count; place++) {
        const int cell = sandwich.cells[place];
        empty += !marks->filled[cell];
        line.of[place] = cell == candidate.cell ? bit(candidate.symbol) : options_of(marks, cell);
    }
    if (empty > MAX_TERMS)
        return;
    struct arrangements arrangements;
    arrange_line(&arrangements, &line, sandwich.sum, true);
    for (int place = 0; place < line.count; place++)
        if (sandwich.cells[place] != candidate.cell)
            add_rivals(found, marks, constraint, sandwich.cells[place],
                       arrangements.allowed[place]);
}

static void find_in_sum(struct sum_rivals *found, const struct pencil_marks *marks, int constraint,
                        struct candidate candidate)
{
    enum { MOST_EMPTY = 5 }; /* a link does not show its ways, so they must be easy to see */
    passdoku_step step;
    step.marks = marks;
    step_clear(&step);
    set_out_sum(&step, constraint);
    if (step.cells.count + step.others.count > MOST_EMPTY)
        return;
    struct sum sum = sum_of(&step);
    for (int term = 0; term < sum.count; term++)
        if (sum.cells[term] == candidate.cell)
            sum.options[term] = bit(candidate.symbol);
    keep_ways(&sum);
    for (int term = 0; term < sum.count; term++)
        if (sum.cells[term] != candidate.cell)
            add_rivals(found, marks, constraint, sum.cells[term], sum.options[term]);
}

static void visit_in_sum(const struct pencil_marks *marks, struct candidate candidate, int slot,
                         struct rival_cache *cache, rival_visitor *visit, void *user)
{
    const int constraint = marks->constraints->sums_of[candidate.cell].items[slot];
    const int key =
        (candidate.cell * marks->layout->symbols + candidate.symbol) * SUMS_PER_CELL + slot + 1;
    struct sum_rivals uncached = {0};
    struct sum_rivals *found =
        cache ? &cache->entries[(size_t)key % COUNT(cache->entries)] : &uncached;
    if (found->key != key || found->version != marks->version) {
        *found = (struct sum_rivals){.key = key, .version = marks->version};
        (is_of_kinds(marks->constraints, constraint, KIND(SANDWICH))
             ? find_in_sandwich
             : find_in_sum)(found, marks, constraint, candidate);
    }
    for (int i = 0; i < found->count; i++)
        visit(user, found->each[i]);
}

void visit_rivals(const struct pencil_marks *marks, struct candidate candidate,
                  struct rival_cache *cache, rival_visitor *visit, void *user)
{
    const struct constraint_index *index = marks->constraints;
    for (int i = 0; i < count_exits(index, candidate.cell); i++) {
        const struct arc arc = exit_of(index, candidate.cell, i);
        const uint64_t partners = partners_of(index, arc, bit(candidate.symbol));
        visit(user, (struct rivals){arc.constraint, arc.to, marks->candidates[arc.to] & ~partners});
    }
    for (int slot = 0; slot < index->sums_of[candidate.cell].count; slot++)
        visit_in_sum(marks, candidate, slot, cache, visit, user);
}

struct inquiry {
    struct candidate rival;
    int constraint;
};

static void note_first_cause(void *user, struct rivals rivals)
{
    struct inquiry *inquiry = user;
    if (inquiry->constraint == NO_CONSTRAINT && rivals.cell == inquiry->rival.cell &&
        rivals.symbols & bit(inquiry->rival.symbol))
        inquiry->constraint = rivals.constraint;
}

/* A sandwich may show that two are rivals from only one of them, and a chain may run either way. */
int constraint_behind(const passdoku_step *step, const struct link *link)
{
    if (!step->marks->constraints || link->holds || link->cause == SUPPOSED ||
        link->region != NO_REGION)
        return NO_CONSTRAINT;
    const struct candidate cause = step->links[link->cause].candidate;
    struct inquiry inquiry = {link->candidate, NO_CONSTRAINT};
    visit_rivals(step->marks, cause, NULL, note_first_cause, &inquiry);
    inquiry.rival = cause;
    visit_rivals(step->marks, link->candidate, NULL, note_first_cause, &inquiry);
    return inquiry.constraint;
}
