/* What a puzzle has besides its parts. */
#include "module.h"

/* Returns the item of an index from 0, or NULL after the last or with an exception. */
typedef PyObject *item_maker(const passdoku_puzzle *puzzle, int index);

static PyObject *list_items(PyObject *arguments, item_maker *make)
{
    const passdoku_puzzle *puzzle;
    if (!PyArg_ParseTuple(arguments, "O&", to_puzzle, &puzzle))
        return NULL;
    PyObject *list = PyList_New(0), *item;
    for (int index = 0; list && (item = make(puzzle, index)); index++) {
        if (PyList_Append(list, item) < 0)
            Py_CLEAR(list);
        Py_DECREF(item);
    }
    if (PyErr_Occurred())
        Py_CLEAR(list);
    return list;
}

static PyObject *make_region(const passdoku_puzzle *puzzle, int region)
{
    int cells[PASSDOKU_MAX_SYMBOLS];
    const Py_ssize_t count = passdoku_puzzle_region(puzzle, cells, region);
    return count ? PyBytes_FromStringAndSize((char *)cells, count * (Py_ssize_t)sizeof *cells)
                 : NULL;
}

static PyObject *make_cell_name(const passdoku_puzzle *puzzle, int cell)
{
    char name[PASSDOKU_CELL_NAME_SIZE];
    passdoku_layout_cell_name(passdoku_puzzle_layout(puzzle), name, cell);
    return *name ? PyUnicode_FromString(name) : NULL;
}

static PyObject *make_symbol(const passdoku_puzzle *puzzle, int index)
{
    const char *symbol = passdoku_puzzle_symbol(puzzle, index + 1);
    return symbol ? PyUnicode_FromString(symbol) : NULL;
}

FUNCTION(puzzle_regions)
{
    return list_items(arguments, make_region);
}

FUNCTION(puzzle_names)
{
    return list_items(arguments, make_cell_name);
}

FUNCTION(puzzle_symbols)
{
    return list_items(arguments, make_symbol);
}

FUNCTION(puzzle_title_and_id)
{
    const passdoku_puzzle *puzzle;
    if (!PyArg_ParseTuple(arguments, "O&", to_puzzle, &puzzle))
        return NULL;
    return Py_BuildValue("zz", passdoku_puzzle_title(puzzle), passdoku_puzzle_id(puzzle));
}

FUNCTION(puzzle_extent)
{
    const passdoku_puzzle *puzzle;
    if (!PyArg_ParseTuple(arguments, "O&", to_puzzle, &puzzle))
        return NULL;
    const passdoku_extent extent = passdoku_layout_extent(passdoku_puzzle_layout(puzzle));
    return Py_BuildValue("iii", extent.layers, extent.rows, extent.columns);
}

typedef passdoku_status text_lender(passdoku_context *context, const char **text,
                                    const passdoku_puzzle *puzzle);

static PyObject *lent_text(PyObject *arguments, text_lender *lend)
{
    const passdoku_puzzle *puzzle;
    struct call call;
    if (!PyArg_ParseTuple(arguments, "O&", to_puzzle, &puzzle) || !call_begin(&call))
        return NULL;
    const char *text = NULL;
    const passdoku_status status = lend(call.context, &text, puzzle);
    return call_end(&call, status, "z", text);
}

FUNCTION(puzzle_variant)
{
    return lent_text(arguments, passdoku_puzzle_variant);
}

FUNCTION(puzzle_rules)
{
    return lent_text(arguments, passdoku_puzzle_rules);
}

PyMethodDef puzzle_functions[] = {
    {ENTRY(puzzle_regions)}, {ENTRY(puzzle_names)},
    {ENTRY(puzzle_symbols)}, {ENTRY(puzzle_title_and_id)},
    {ENTRY(puzzle_extent)},  {ENTRY(puzzle_variant)},
    {ENTRY(puzzle_rules)},   {0},
};
