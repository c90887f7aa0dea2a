/* A puzzle taken apart and put together. The order is that of the class Parts. */
#include "module.h"

FUNCTION(puzzle_parts)
{
    const passdoku_puzzle *puzzle;
    if (!PyArg_ParseTuple(arguments, "O&", to_puzzle, &puzzle))
        return NULL;
    const passdoku_puzzle_parts parts = passdoku_puzzle_get_parts(puzzle);
    const Py_ssize_t cells = passdoku_puzzle_cells(puzzle);
    return Py_BuildValue("y#y#y#z(ii)zzssNN", parts.clues, cells, parts.marks,
                         cells * (Py_ssize_t)sizeof *parts.marks, parts.solution, cells,
                         parts.recipe, parts.box.rows, parts.box.columns, parts.variant,
                         parts.format ? passdoku_format_name(parts.format) : NULL,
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

/* Parts as Python gives them, which lends all but the marks, and the puzzle that has the rules. */
struct given_parts {
    passdoku_puzzle_parts parts;
    struct array clues, marks, solution;
    const char *format;
    const passdoku_puzzle *like;
    const passdoku_symbols *symbols;
    uint64_t aligned_marks[PASSDOKU_MAX_CELLS];
};

static int to_parts(PyObject *tuple, void *result)
{
    struct given_parts *given = result;
    passdoku_puzzle_parts *parts = &given->parts;
    const char *separator, *empty;
    int box_assumed, layout_stated;
    *parts = (passdoku_puzzle_parts){0};
    if (!PyArg_ParseTuple(tuple, "y#z#z#z(ii)zzsspp", &given->clues.bytes, &given->clues.size,
                          &given->marks.bytes, &given->marks.size, &given->solution.bytes,
                          &given->solution.size, &parts->recipe, &parts->box.rows,
                          &parts->box.columns, &parts->variant, &given->format, &separator, &empty,
                          &box_assumed, &layout_stated))
        return false;
    parts->separator = *separator;
    snprintf(parts->empty, sizeof parts->empty, "%s", empty);
    parts->box_assumed = box_assumed;
    parts->layout_stated = layout_stated;
    return true;
}

static bool take_parts(struct given_parts *given, PyObject *arguments)
{
    if (!PyArg_ParseTuple(arguments, "O&O&O&", to_puzzle, &given->like, to_parts, given, to_symbols,
                          &given->symbols))
        return false;
    const size_t cells = (size_t)passdoku_puzzle_cells(given->like);
    const size_t marks = cells * sizeof *given->aligned_marks;
    if (!has_size(given->clues, cells) || !has_size(given->solution, cells) ||
        !has_size(given->marks, marks)) {
        PyErr_Format(PyExc_ValueError, "this puzzle has %zu cells", cells);
        return false;
    }
    given->parts.clues = (const uint8_t *)given->clues.bytes;
    given->parts.solution = (const uint8_t *)given->solution.bytes;
    if (given->marks.bytes)
        given->parts.marks = memcpy(given->aligned_marks, given->marks.bytes, marks);
    return true;
}

FUNCTION(puzzle_of_parts)
{
    struct given_parts given;
    struct call call;
    if (!take_parts(&given, arguments) || !call_begin(&call))
        return NULL;
    passdoku_puzzle *puzzle = NULL;
    passdoku_status status = PASSDOKU_OK;
    if (given.format)
        status = passdoku_format_parse(call.context, &given.parts.format, given.format);
    if (!status)
        status = passdoku_puzzle_of_parts(call.context, &puzzle, given.like, &given.parts,
                                          given.symbols);
    PyObject *result = call_end(&call, status, "O&", take_puzzle, &puzzle);
    passdoku_puzzle_free(puzzle);
    return result;
}

FUNCTION(puzzle_with_cells)
{
    struct given_parts given;
    struct call call;
    if (!take_parts(&given, arguments) || !call_begin(&call))
        return NULL;
    passdoku_puzzle *puzzle;
    const passdoku_status status = passdoku_puzzle_with_cells(
        call.context, &puzzle, given.like, given.parts.clues, given.parts.marks, given.symbols);
    PyObject *result = call_end(&call, status, "O&", take_puzzle, &puzzle);
    passdoku_puzzle_free(puzzle);
    return result;
}

PyMethodDef parts_functions[] = {
    {ENTRY(puzzle_parts)}, {ENTRY(puzzle_with_cells)}, {ENTRY(puzzle_of_parts)}, {0}};
