/* A hint is the steps up to the first that fills a cell. */
#include "sudoku/explain/explain.h"
#include "sudoku/explain/words.h"

static bool add_to_hint(void *text, const passdoku_step *step)
{
    say_step(text, step);
    buffer_add_char(text, '\n');
    return !step->places;
}

passdoku_status passdoku_hint(passdoku_context *context, const char **text,
                              const passdoku_puzzle *puzzle)
{
    *text = NULL;
    passdoku_verdict verdict;
    passdoku_grade grade;
    passdoku_status status = find_verdict(context, &verdict, puzzle);
    if (status)
        return status;
    struct buffer hint = {0}; /* not the context's text, which a progress callback may use */
    status = passdoku_explain(context, &grade, puzzle, verdict, add_to_hint, &hint);
    struct buffer *lent = context_text(context);
    buffer_free(lent);
    *lent = hint;
    if (status)
        return status;
    if (!grade.steps)
        return FAIL(context, PASSDOKU_NOT_FOUND,
                    grade.cells_left ? "no technique applies" : "the grid is full");
    return context_lend(context, text);
}
