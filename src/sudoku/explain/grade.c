/* A grade is the hardest step that a puzzle needs. This finds it, and says it as text or JSON. */
#include "base/json.h"
#include "sudoku/explain/explain.h"
#include "sudoku/explain/words.h"

passdoku_status passdoku_grade_puzzle(passdoku_context *context, passdoku_grade *grade,
                                      const passdoku_puzzle *puzzle)
{
    *grade = (passdoku_grade){0};
    uint8_t solution[PASSDOKU_MAX_CELLS];
    const passdoku_status status = passdoku_unique_solution(context, solution, puzzle);
    return status ? status : passdoku_explain(context, grade, puzzle, PASSDOKU_UNIQUE, NULL, NULL);
}

static passdoku_status check_grade(passdoku_context *context, const passdoku_grade *grade)
{
    if (!passdoku_tier_name(grade->tier) || grade->rating < 0)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "no grade has this tier and rating");
    return PASSDOKU_OK;
}

passdoku_status passdoku_grade_text(passdoku_context *context, const char **text,
                                    const passdoku_grade *grade)
{
    *text = NULL;
    if (check_grade(context, grade))
        return PASSDOKU_BAD_ARGUMENT;
    const char *tier = passdoku_tier_name(grade->tier);
    struct buffer *out = context_text(context);
    say_rating(out, grade->rating);
    if (grade->cells_left)
        buffer_printf(out,
                      "+ %s because no technique applies with %d cells left; the number is a "
                      "lower bound",
                      tier, grade->cells_left);
    else
        buffer_printf(out, " %s %s", tier, grade->hardest ? grade->hardest : "because it is full");
    return context_lend(context, text);
}

passdoku_status passdoku_grade_json(passdoku_context *context, const char **json,
                                    const passdoku_grade *grade)
{
    *json = NULL;
    if (check_grade(context, grade))
        return PASSDOKU_BAD_ARGUMENT;
    const char *tier = passdoku_tier_name(grade->tier);
    struct buffer *out = context_text(context);
    json_open(out, NULL, '{');
    json_put_name(out, "rating");
    say_rating(out, grade->rating);
    json_put_text(out, "tier", tier);
    if (grade->hardest && !grade->cells_left)
        json_put_text(out, "technique", grade->hardest);
    else
        json_put_spelled(out, "technique", "null");
    json_put_boolean(out, "finished", !grade->cells_left);
    json_close(out, '}');
    return context_lend(context, json);
}
