/* What a puzzle has, and a puzzle from its parts. */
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

FUNCTION(puzzle_facts)
{
    const passdoku_puzzle *puzzle;
    if (!PyArg_ParseTuple(arguments, "O&", to_puzzle, &puzzle))
        return NULL;
    const passdoku_box box = passdoku_layout_box(passdoku_puzzle_layout(puzzle));
    return Py_BuildValue("(ii)zz", box.rows, box.columns, passdoku_puzzle_title(puzzle),
                         passdoku_puzzle_id(puzzle));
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

/* ---- Parts ---- */

FUNCTION(puzzle_parts)
{
    const passdoku_puzzle *puzzle;
    if (!PyArg_ParseTuple(arguments, "O&", to_puzzle, &puzzle))
        return NULL;
    const passdoku_puzzle_parts parts = passdoku_puzzle_get_parts(puzzle);
    const Py_ssize_t cells = passdoku_puzzle_cells(puzzle);
    return Py_BuildValue("y#y#y#zzssNN", parts.clues, cells, parts.marks,
                         cells * (Py_ssize_t)sizeof *parts.marks, parts.solution, cells,
                         parts.recipe, parts.format ? passdoku_format_name(parts.format) : NULL,
                         (char[]){parts.separator, '\0'}, parts.empty,
                         PyBool_FromLong(parts.box_assumed), PyBool_FromLong(parts.layout_stated));
}

/* Bytes, or NULL for None. */
struct array {
    const char *bytes;
    Py_ssize_t size;
};

static bool has_size(struct array array, size_t size)
{
    return !array.bytes || (size_t)array.size == size;
}

FUNCTION(puzzle_of_parts)
{
    const passdoku_puzzle *like;
    const passdoku_symbols *symbols;
    passdoku_puzzle_parts parts = {0};
    struct array clues, marks, solution;
    const char *format, *separator, *empty;
    int box_assumed, layout_stated;
    if (!PyArg_ParseTuple(arguments, "O&O&y#z#z#zzsspp", to_puzzle, &like, to_symbols, &symbols,
                          &clues.bytes, &clues.size, &marks.bytes, &marks.size, &solution.bytes,
                          &solution.size, &parts.recipe, &format, &separator, &empty, &box_assumed,
                          &layout_stated))
        return NULL;

    uint64_t aligned_marks[PASSDOKU_MAX_CELLS];
    const size_t cells = (size_t)passdoku_puzzle_cells(like);
    if (!has_size(clues, cells) || !has_size(solution, cells) ||
        !has_size(marks, cells * sizeof *aligned_marks))
        return PyErr_Format(PyExc_ValueError, "this puzzle has %zu cells", cells);
    parts.clues = (const uint8_t *)clues.bytes;
    parts.marks = marks.bytes ? memcpy(aligned_marks, marks.bytes, (size_t)marks.size) : NULL;
    parts.solution = (const uint8_t *)solution.bytes;
    parts.separator = *separator;
    snprintf(parts.empty, sizeof parts.empty, "%s", empty);
    parts.box_assumed = box_assumed;
    parts.layout_stated = layout_stated;

    struct call call;
    if (!call_begin(&call))
        return NULL;
    passdoku_puzzle *puzzle = NULL;
    passdoku_status status =
        format ? passdoku_format_parse(call.context, &parts.format, format) : PASSDOKU_OK;
    if (!status)
        status = passdoku_puzzle_of_parts(call.context, &puzzle, like, &parts, symbols);
    PyObject *result = call_end(&call, status, "O&", take_puzzle, &puzzle);
    passdoku_puzzle_free(puzzle);
    return result;
}

PyMethodDef puzzle_functions[] = {
    {ENTRY(puzzle_regions)},  {ENTRY(puzzle_names)},
    {ENTRY(puzzle_symbols)},  {ENTRY(puzzle_facts)},
    {ENTRY(puzzle_extent)},   {ENTRY(puzzle_variant)},
    {ENTRY(puzzle_rules)},    {ENTRY(puzzle_parts)},
    {ENTRY(puzzle_of_parts)}, {0},
};
