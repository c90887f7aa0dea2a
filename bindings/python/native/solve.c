/* Solutions, verdicts, grades and steps. */
#include "module.h"

FUNCTION(diagnose)
{
    const passdoku_puzzle *puzzle;
    struct call call;
    if (!PyArg_ParseTuple(arguments, "O&", to_puzzle, &puzzle) || !call_begin(&call))
        return NULL;
    passdoku_diagnosis diagnosis;
    const passdoku_status status = passdoku_diagnose(call.context, &diagnosis, puzzle);
    return call_end(&call, status, "ss", passdoku_verdict_name(diagnosis.verdict),
                    diagnosis.reason);
}

FUNCTION(unique_solution)
{
    const passdoku_puzzle *puzzle;
    struct call call;
    if (!PyArg_ParseTuple(arguments, "O&", to_puzzle, &puzzle) || !call_begin(&call))
        return NULL;
    uint8_t solution[PASSDOKU_MAX_CELLS];
    return call_end(&call, passdoku_unique_solution(call.context, solution, puzzle), "y#", solution,
                    (Py_ssize_t)passdoku_puzzle_cells(puzzle));
}

FUNCTION(count_solutions)
{
    const passdoku_puzzle *puzzle;
    unsigned long long limit;
    struct call call;
    if (!PyArg_ParseTuple(arguments, "O&K", to_puzzle, &puzzle, &limit) || !call_begin(&call))
        return NULL;
    uint64_t count;
    const passdoku_status status = passdoku_count_solutions(call.context, &count, puzzle, limit);
    return call_end(&call, status, "K", (unsigned long long)count);
}

struct listing {
    struct call call;
    size_t cells;
};

static bool add_solution(void *user, const uint8_t *solution)
{
    struct listing *listing = user;
    return call_write(&listing->call, solution, listing->cells);
}

FUNCTION(list_solutions)
{
    const passdoku_puzzle *puzzle;
    unsigned long long limit;
    struct listing listing;
    struct call *call = &listing.call;
    if (!PyArg_ParseTuple(arguments, "O&K", to_puzzle, &puzzle, &limit) || !call_begin(call))
        return NULL;
    listing.cells = (size_t)passdoku_puzzle_cells(puzzle);
    uint64_t count;
    return call_end_output(call, passdoku_list_solutions(call->context, &count, puzzle, limit,
                                                         add_solution, &listing));
}

FUNCTION(grade_json)
{
    const passdoku_puzzle *puzzle;
    struct call call;
    if (!PyArg_ParseTuple(arguments, "O&", to_puzzle, &puzzle) || !call_begin(&call))
        return NULL;
    passdoku_grade grade;
    const char *json = NULL;
    passdoku_status status = passdoku_grade_puzzle(call.context, &grade, puzzle);
    if (!status)
        status = passdoku_grade_json(call.context, &json, &grade);
    return call_end(&call, status, "s", json);
}

struct explanation {
    struct call call;
    int only_hint;
};

static bool add_step(void *user, const passdoku_step *step)
{
    struct explanation *explanation = user;
    struct call *call = &explanation->call;
    const char *json;
    if (passdoku_step_json(call->context, &json, step)) {
        call_no_memory(call);
        return false;
    }
    return call_write_text(call, json) && call_write_text(call, "\n") &&
           !(explanation->only_hint && passdoku_step_cell(step) >= 0);
}

/* Returns a line for each step. */
FUNCTION(steps_json)
{
    const passdoku_puzzle *puzzle;
    struct explanation explanation;
    struct call *call = &explanation.call;
    if (!PyArg_ParseTuple(arguments, "O&p", to_puzzle, &puzzle, &explanation.only_hint) ||
        !call_begin(call))
        return NULL;
    return call_end_output(call, passdoku_explain(call->context, NULL, puzzle, PASSDOKU_UNDECIDED,
                                                  add_step, &explanation));
}

PyMethodDef solve_functions[] = {
    {ENTRY(diagnose)},
    {ENTRY(unique_solution)},
    {ENTRY(count_solutions)},
    {ENTRY(list_solutions)},
    {ENTRY(grade_json)},
    {ENTRY(steps_json)},
    {0},
};
