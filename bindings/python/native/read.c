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
    PyObject *result = call_end(&call, status, "O&", take_symbols, &symbols);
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

/* A text and the options of its parser. */
struct source {
    const char *text;
    Py_ssize_t length;
    passdoku_parser_options options;
};

static bool take_source(struct source *source, PyObject *arguments)
{
    passdoku_parser_options *options = &source->options;
    return PyArg_ParseTuple(arguments, "y#i(ii)zO&O&", &source->text, &source->length,
                            &options->size, &options->box.rows, &options->box.columns,
                            &options->variant, to_layout, &options->layout, to_symbols,
                            &options->symbols);
}

FUNCTION(read_one)
{
    struct source source;
    struct call call;
    if (!take_source(&source, arguments) || !call_begin(&call))
        return NULL;
    passdoku_parser *parser;
    passdoku_puzzle *puzzle = NULL;
    passdoku_status status = passdoku_parser_new(call.context, &parser, &source.options);
    if (!status)
        status = passdoku_read_one(call.context, &puzzle, parser,
                                   call_reader(&call, source.text, source.length));
    passdoku_parser_free(parser);
    PyObject *result = call_end(&call, status, "O&", take_puzzle, &puzzle);
    passdoku_puzzle_free(puzzle);
    return result;
}

struct reading {
    struct call call;
    struct puzzles puzzles;
    size_t room;
};

static bool make_room(struct reading *reading)
{
    if (reading->puzzles.count < reading->room)
        return true;
    reading->room = 2 * reading->room + 1;
    passdoku_puzzle **items =
        reallocarray(reading->puzzles.items, reading->room, sizeof(passdoku_puzzle *));
    if (items)
        reading->puzzles.items = items;
    return items;
}

static bool keep_puzzle(void *user, const passdoku_entry *entry)
{
    struct reading *reading = user;
    struct puzzles *puzzles = &reading->puzzles;
    if (make_room(reading) &&
        !passdoku_puzzle_copy(reading->call.context, &puzzles->items[puzzles->count++],
                              passdoku_entry_puzzle(entry)))
        return true;
    call_no_memory(&reading->call);
    return false;
}

FUNCTION(read_all)
{
    struct source source;
    struct reading reading = {0};
    struct call *call = &reading.call;
    if (!take_source(&source, arguments) || !call_begin(call))
        return NULL;
    passdoku_parser *parser;
    passdoku_status status = passdoku_parser_new(call->context, &parser, &source.options);
    if (!status)
        status = passdoku_read_puzzles(call->context, parser,
                                       call_reader(call, source.text, source.length), keep_puzzle,
                                       &reading);
    passdoku_parser_free(parser);
    PyObject *result = call_end(call, status, "O&", take_puzzles, &reading.puzzles);
    free_puzzles(&reading.puzzles);
    return result;
}

PyMethodDef read_functions[] = {
    {ENTRY(parse_symbols)}, {ENTRY(read_layout)}, {ENTRY(read_one)}, {ENTRY(read_all)}, {0},
};
