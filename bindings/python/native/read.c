/* Puzzles, layouts and symbols from text. */
#include "module.h"

FUNCTION(parse_symbols)
{
    const char *text;
    struct call call;
    if (!PyArg_ParseTuple(arguments, "s", &text) || !call_begin(&call))
        return NULL;
    passdoku_symbols *symbols;
    passdoku_status status = passdoku_symbols_parse(call.context, &symbols, text);
    if (!status)
        status = passdoku_symbols_check(call.context, symbols);
    PyObject *result =
        call_end(&call, status, "O&i", take_symbols, &symbols, passdoku_symbols_count(symbols));
    passdoku_symbols_free(symbols);
    return result;
}

FUNCTION(read_layout)
{
    const char *text;
    Py_ssize_t length;
    int size;
    struct call call;
    if (!PyArg_ParseTuple(arguments, "y#i", &text, &length, &size) || !call_begin(&call))
        return NULL;
    passdoku_layout *layout = NULL;
    const passdoku_status status =
        passdoku_read_layout(call.context, &layout, call_reader(&call, text, length), size);
    PyObject *result = call_end(&call, status, "O&i", take_layout, &layout,
                                layout ? passdoku_layout_size(layout) : 0);
    passdoku_layout_free(layout);
    return result;
}

/* Returns its line and its error, or its line and a copy of its puzzle. */
static PyObject *make_entry(passdoku_context *context, const passdoku_entry *entry)
{
    const unsigned long long line = passdoku_entry_line(entry);
    const char *error = passdoku_entry_error(entry);
    if (error)
        return Py_BuildValue("KN", line,
                             PyUnicode_DecodeUTF8(error, (Py_ssize_t)strlen(error), "replace"));
    passdoku_puzzle *puzzle;
    if (passdoku_puzzle_copy(context, &puzzle, passdoku_entry_puzzle(entry)))
        return PyErr_NoMemory();
    PyObject *result = Py_BuildValue("KO&", line, take_puzzle, &puzzle);
    passdoku_puzzle_free(puzzle);
    return result;
}

struct reading {
    struct call call;
    passdoku_collection *entries;
};

static PyObject *list_entries(void *user)
{
    const struct reading *reading = user;
    const size_t count = passdoku_collection_count(reading->entries);
    PyObject *list = PyList_New((Py_ssize_t)count);
    for (size_t i = 0; list && i < count; i++) {
        PyObject *entry =
            make_entry(reading->call.context, passdoku_collection_entry(reading->entries, i));
        if (!entry || PyList_SetItem(list, (Py_ssize_t)i, entry) < 0)
            Py_CLEAR(list);
    }
    return list;
}

FUNCTION(read_entries)
{
    const char *text;
    Py_ssize_t length;
    passdoku_parser_options options = {0};
    struct reading reading = {0};
    struct call *call = &reading.call;
    if (!PyArg_ParseTuple(arguments, "y#i(ii)zO&O&", &text, &length, &options.size,
                          &options.box.rows, &options.box.columns, &options.variant, to_layout,
                          &options.layout, to_symbols, &options.symbols) ||
        !call_begin(call))
        return NULL;
    passdoku_parser *parser;
    passdoku_status status = passdoku_parser_new(call->context, &parser, &options);
    if (!status)
        status = passdoku_read_all(call->context, &reading.entries, parser,
                                   call_reader(call, text, length));
    passdoku_parser_free(parser);
    PyObject *result = call_end(call, status, "O&", list_entries, &reading);
    passdoku_collection_free(reading.entries);
    return result;
}

PyMethodDef read_functions[] = {
    {ENTRY(parse_symbols)},
    {ENTRY(read_layout)},
    {ENTRY(read_entries)},
    {0},
};
