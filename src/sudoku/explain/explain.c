/*
 * Solves as a person would, and tells how hard that was. Each step is from the lowest tier that has
 * one, and the easiest of those. All disguises of a unique plain sudoku get the same grade.
 */
#include "sudoku/explain/explain.h"

#include "sudoku/explain/find_steps.h"
#include "sudoku/explain/relabelled_copy.h"

/* The copy is made when it is first needed, which for most puzzles is never. */
static bool find_next(passdoku_step *step, struct step_search *search,
                      struct relabelled_copy **copy)
{
    if (!search->marks->unique || search->marks->layout->variant)
        return find_easiest(step, search, PASSDOKU_TIER_EASY, PASSDOKU_TIER_EXTREME);
    if (find_easiest(step, search, PASSDOKU_TIER_EASY, PASSDOKU_TIER_HARD))
        return true;
    if (!search->query.status && !*copy && !(*copy = relabelled_copy_new(search)))
        search->query.status = PASSDOKU_NO_MEMORY;
    if (search->query.status)
        return false;

    struct step_search *relabelled = relabelled_copy_search(*copy, search->marks);
    const bool found = find_easiest(step, relabelled, PASSDOKU_TIER_EXPERT, PASSDOKU_TIER_EXTREME);
    search->query.status = relabelled->query.status;
    if (found)
        relabelled_copy_translate(step, *copy, search->marks);
    return found;
}

static void count_step(passdoku_grade *grade, const passdoku_step *step)
{
    grade->steps++;
    grade->tier = MAX(grade->tier, techniques[step->technique].tier);
    if (step->rating > grade->rating) {
        grade->rating = step->rating;
        grade->hardest = techniques[step->technique].name;
    }
}

static passdoku_status take_steps(passdoku_grade *grade, const struct query *query, bool unique,
                                  passdoku_step_handler *handler, void *user)
{
    *grade = (passdoku_grade){.tier = PASSDOKU_TIER_EASY};
    struct step_search *search = step_search_new(query, unique);
    if (!search)
        return PASSDOKU_NO_MEMORY;

    passdoku_step step = {0};
    struct relabelled_copy *copy = NULL;
    bool wanted = true;
    while (wanted && search->marks->empty && find_next(&step, search, &copy)) {
        wanted = !handler || handler(user, &step);
        count_step(grade, &step);
        step_apply(search->marks, &step);
    }
    const passdoku_status status = search->query.status;
    grade->cells_left = search->marks->empty;
    if (grade->cells_left && wanted && !status) {
        grade->tier = PASSDOKU_TIER_EXTREME;
        grade->rating = MAX(grade->rating, RATING_BEYOND);
    }
    relabelled_copy_free(copy);
    step_search_free(search);
    return status;
}

static passdoku_status diagnose_solvable(passdoku_context *context, passdoku_diagnosis *diagnosis,
                                         const passdoku_puzzle *puzzle)
{
    const passdoku_status status = passdoku_diagnose(context, diagnosis, puzzle);
    return diagnosis->verdict == PASSDOKU_NONE
               ? BAD(context, "it has no solution, because %s", diagnosis->reason)
               : status;
}

passdoku_status find_verdict(passdoku_context *context, passdoku_verdict *verdict,
                             const passdoku_puzzle *puzzle)
{
    passdoku_diagnosis diagnosis;
    const passdoku_status status = diagnose_solvable(context, &diagnosis, puzzle);
    *verdict = diagnosis.verdict;
    return status;
}

passdoku_status passdoku_unique_solution(passdoku_context *context, uint8_t *solution,
                                         const passdoku_puzzle *puzzle)
{
    passdoku_diagnosis diagnosis;
    const passdoku_status status = diagnose_solvable(context, &diagnosis, puzzle);
    if (diagnosis.verdict == PASSDOKU_MULTIPLE)
        return BAD(context, "it has multiple solutions: %s", diagnosis.reason);
    if (!status)
        memcpy(solution, diagnosis.solution, (size_t)puzzle->layout->cells);
    return status;
}

passdoku_status passdoku_explain(passdoku_context *context, passdoku_grade *grade,
                                 const passdoku_puzzle *puzzle, passdoku_verdict known,
                                 passdoku_step_handler *handler, void *user)
{
    passdoku_grade unwanted;
    grade = grade ? grade : &unwanted;
    *grade = (passdoku_grade){0};
    const passdoku_status status = known == PASSDOKU_UNIQUE || known == PASSDOKU_MULTIPLE
                                       ? PASSDOKU_OK
                                       : find_verdict(context, &known, puzzle);
    if (status)
        return status;
    const struct query query = query_in(context, puzzle, 1);
    return query_outcome(context,
                         take_steps(grade, &query, known == PASSDOKU_UNIQUE, handler, user));
}
