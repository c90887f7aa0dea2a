/* Puzzles of a key: one, many, or just the cells of many. */
#include "module.h"

struct order {
    const uint8_t *key;
    const passdoku_recipe *recipe;
    unsigned long long first;
    Py_ssize_t count;
    int dated;
    unsigned jobs;
    PyObject *progress;
};

FUNCTION(generate)
{
    struct order order;
    struct call call;
    if (!PyArg_ParseTuple(arguments, "O&O&Kp", to_key, &order.key, to_recipe, &order.recipe,
                          &order.first, &order.dated) ||
        !call_begin(&call))
        return NULL;
    passdoku_puzzle *puzzle;
    const passdoku_status status =
        order.dated ? passdoku_recipe_generate_daily(call.context, &puzzle, order.key, order.recipe,
                                                     order.first)
                    : passdoku_recipe_generate(call.context, &puzzle, NULL, order.key, order.recipe,
                                               order.first);
    PyObject *result = call_end(&call, status, "O&", take_puzzle, &puzzle);
    passdoku_puzzle_free(puzzle);
    return result;
}

FUNCTION(generate_each)
{
    struct order order;
    struct call call;
    if (!PyArg_ParseTuple(arguments, "O&O&KpnIO", to_key, &order.key, to_recipe, &order.recipe,
                          &order.first, &order.dated, &order.count, &order.jobs, &order.progress) ||
        !call_begin(&call))
        return NULL;
    call_in_parallel(&call, order.jobs, order.progress);
    struct puzzles puzzles;
    passdoku_status status = new_puzzles(&call, &puzzles, (size_t)order.count);
    if (!status)
        status = (order.dated ? passdoku_recipe_generate_days : passdoku_recipe_generate_many)(
            call.context, puzzles.items, order.key, order.recipe, order.first, puzzles.count);
    PyObject *result = call_end(&call, status, "O&", take_puzzles, &puzzles);
    free_puzzles(&puzzles);
    return result;
}

/* ---- Cells alone ---- */

/* Nobody else has these bytes yet, so they may be written. */
static PyObject *fill_tables(PyObject *clues, PyObject *solutions, const struct order *order)
{
    uint8_t *clue_rows = (uint8_t *)PyBytes_AsString(clues);
    uint8_t *solution_rows = (uint8_t *)PyBytes_AsString(solutions);
    struct call call;
    if (!call_begin(&call))
        return NULL;
    call_in_parallel(&call, order->jobs, order->progress);
    passdoku_puzzle *first;
    const passdoku_status status =
        passdoku_recipe_generate_cells(call.context, clue_rows, solution_rows, &first, order->key,
                                       order->recipe, order->first, (size_t)order->count);
    PyObject *result = call_end(&call, status, "OOO&", clues, solutions, take_puzzle, &first);
    passdoku_puzzle_free(first);
    return result;
}

/* For at least one puzzle, of a recipe that has its layout. */
FUNCTION(generate_cells)
{
    struct order order;
    if (!PyArg_ParseTuple(arguments, "O&O&KnIO", to_key, &order.key, to_recipe, &order.recipe,
                          &order.first, &order.count, &order.jobs, &order.progress))
        return NULL;
    const int cells = passdoku_layout_cells(passdoku_recipe_layout(order.recipe));
    if (order.count > PY_SSIZE_T_MAX / cells)
        return PyErr_NoMemory();
    PyObject *clues = PyBytes_FromStringAndSize(NULL, order.count * cells);
    PyObject *solutions = clues ? PyBytes_FromStringAndSize(NULL, order.count * cells) : NULL;
    PyObject *result = solutions ? fill_tables(clues, solutions, &order) : NULL;
    Py_XDECREF(clues);
    Py_XDECREF(solutions);
    return result;
}

PyMethodDef generate_functions[] = {
    {ENTRY(generate)},
    {ENTRY(generate_each)},
    {ENTRY(generate_cells)},
    {0},
};
