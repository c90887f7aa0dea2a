/* Puzzles of a key: one, many, or just the cells of many. */
#include "module.h"

/* What a thread makes in one batch: so much that threads seldom wait, but only a few megabytes. */
enum { BATCH_PUZZLES = 8192, BATCH_CELLS = 1 << 20 };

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

struct table {
    char *clues, *solutions; /* a row for each puzzle */
    size_t cells;
    passdoku_puzzle *first; /* it has the rules of them all */
};

static void move_to_table(struct table *table, size_t row, passdoku_puzzle **puzzle)
{
    const passdoku_puzzle_parts parts = passdoku_puzzle_get_parts(*puzzle);
    memcpy(table->clues + row * table->cells, parts.clues, table->cells);
    memcpy(table->solutions + row * table->cells, parts.solution, table->cells);
    if (row == 0)
        table->first = *puzzle;
    else
        passdoku_puzzle_free(*puzzle);
    *puzzle = NULL;
}

static passdoku_status fill_table(struct call *call, struct table *table, const struct order *order)
{
    const size_t count = (size_t)order->count;
    const size_t share = Py_MIN(BATCH_PUZZLES, BATCH_CELLS / table->cells);
    struct puzzles batch;
    passdoku_status status =
        new_puzzles(call, &batch, Py_MIN(count, share * passdoku_jobs(call->context)));
    call->total = count;
    for (size_t row = 0; !status && row < count;) {
        const size_t size = Py_MIN(batch.count, count - row);
        call->earlier = row;
        status = passdoku_recipe_generate_many(call->context, batch.items, order->key,
                                               order->recipe, order->first + row, size);
        for (size_t i = 0; !status && i < size; i++)
            move_to_table(table, row++, &batch.items[i]);
    }
    free_puzzles(&batch);
    return status;
}

/* Nobody else has these bytes yet, so they may be written. */
static PyObject *fill_bytes(PyObject *clues, PyObject *solutions, size_t cells,
                            const struct order *order)
{
    struct table table = {PyBytes_AsString(clues), PyBytes_AsString(solutions), .cells = cells};
    struct call call;
    if (!call_begin(&call))
        return NULL;
    call_in_parallel(&call, order->jobs, order->progress);
    const passdoku_status status = fill_table(&call, &table, order);
    PyObject *result = call_end(&call, status, "OOO&", clues, solutions, take_puzzle, &table.first);
    passdoku_puzzle_free(table.first);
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
    PyObject *result = solutions ? fill_bytes(clues, solutions, (size_t)cells, &order) : NULL;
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
