#include "sudoku/explain/step_search.h"

#include <stdlib.h>

#include "sudoku/explain/techniques/implications.h"

struct step_search *step_search_new(const struct query *query, bool unique)
{
    struct step_search *search = calloc(1, sizeof *search);
    if (!search)
        return NULL;
    search->query =
        (struct query){query->puzzle, 1, .keep_going = query->keep_going, .user = query->user};
    search->ceiling = NO_CEILING;
    search->marks = pencil_marks_new(&query->puzzle, unique);
    search->pending.marks = search->marks;
    search->implications = search->marks ? implications_new(search->marks) : NULL;
    const struct constraint_index *index = search->marks ? search->marks->constraints : NULL;
    if (index)
        search->idle_at = calloc((size_t)index->count * TECHNIQUES, sizeof *search->idle_at);
    if (!search->implications || (index && !search->idle_at)) {
        step_search_free(search);
        return NULL;
    }
    return search;
}

void step_search_free(struct step_search *search)
{
    implications_free(search->implications);
    pencil_marks_free(search->marks);
    free(search->idle_at);
    free(search);
}

passdoku_step *begin_step(struct step_search *search)
{
    step_clear(&search->pending);
    return &search->pending;
}

void offer_step(struct step_search *search, int surcharge)
{
    passdoku_step *step = &search->pending;
    step->rating = techniques[search->technique].rating + surcharge;
    if ((step->places || step->strike_count) && search_wants(search, surcharge, length_of(step)))
        search->take(search, step);
}
