/* Solutions, steps and grades. */
#include "native/puzzle.h"

CALL(diagnose)
{
    passdoku_diagnosis diagnosis;
    TRY(take_puzzle(call));
    TRY(passdoku_diagnose(call->context, &diagnosis, call->puzzle));
    struct buffer *json = &call->reply;
    json_put_text(json, "verdict", passdoku_verdict_name(diagnosis.verdict));
    json_put_text(json, "reason", diagnosis.reason);
    if (diagnosis.solutions)
        json_put_bytes(json, "solution", diagnosis.solution, passdoku_puzzle_cells(call->puzzle));
    else
        json_put_spelled(json, "solution", "null");
    return PASSDOKU_OK;
}

CALL(solve)
{
    uint8_t solution[PASSDOKU_MAX_CELLS];
    TRY(take_puzzle(call));
    TRY(passdoku_unique_solution(call->context, solution, call->puzzle));
    json_put_bytes(&call->reply, "solution", solution, passdoku_puzzle_cells(call->puzzle));
    return PASSDOKU_OK;
}

CALL(count)
{
    uint64_t count;
    TRY(take_puzzle(call));
    TRY(passdoku_count_solutions(call->context, &count, call->puzzle, number_of(call, "limit", 0)));
    json_put_integer(&call->reply, "count", (int64_t)count);
    return PASSDOKU_OK;
}

static bool put_solution(void *user, const uint8_t *solution)
{
    struct call *call = user;
    json_put_bytes(&call->reply, NULL, solution, passdoku_puzzle_cells(call->puzzle));
    return !call->reply.failed;
}

CALL(solutions)
{
    uint64_t count;
    TRY(take_puzzle(call));
    json_open(&call->reply, "solutions", '[');
    TRY(passdoku_list_solutions(call->context, &count, call->puzzle, number_of(call, "limit", 0),
                                put_solution, call));
    json_close(&call->reply, ']');
    return PASSDOKU_OK;
}

CALL(grade)
{
    passdoku_grade grade;
    const char *json;
    TRY(take_puzzle(call));
    TRY(passdoku_grade_puzzle(call->context, &grade, call->puzzle));
    TRY(passdoku_grade_json(call->context, &json, &grade));
    json_put_spelled(&call->reply, "grade", json);
    return PASSDOKU_OK;
}

struct explanation {
    struct call *call;
    uint64_t steps_left;
    bool is_hint; /* so it ends once a cell is filled */
};

static bool put_step(void *user, const passdoku_step *step)
{
    struct explanation *explanation = user;
    struct buffer *reply = &explanation->call->reply;
    const char *json;
    if (passdoku_step_json(explanation->call->context, &json, step))
        reply->failed = true;
    json_put_spelled(reply, NULL, json);
    return !reply->failed && --explanation->steps_left &&
           !(explanation->is_hint && passdoku_step_cell(step) >= 0);
}

static passdoku_status take_verdict(struct call *call, passdoku_verdict *verdict)
{
    const char *text = text_of(call, "verdict"), *name;
    *verdict = PASSDOKU_UNDECIDED;
    if (!text)
        return PASSDOKU_OK;
    while ((name = passdoku_verdict_name(++*verdict)))
        if (strcmp(name, text) == 0)
            return PASSDOKU_OK;
    return refuse(call, "a verdict is none, unique or multiple");
}

CALL(steps)
{
    struct explanation explanation = {call, number_of(call, "limit", UINT64_MAX),
                                      is_given(call, "hint")};
    passdoku_verdict known;
    TRY(take_verdict(call, &known));
    TRY(take_puzzle(call));
    json_open(&call->reply, "steps", '[');
    TRY(passdoku_explain(call->context, NULL, call->puzzle, known, put_step, &explanation));
    json_close(&call->reply, ']');
    return PASSDOKU_OK;
}
