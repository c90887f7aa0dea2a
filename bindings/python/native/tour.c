/* Knight's tours. Python holds a route as its board and its squares, which are an array of int. */
#include "module.h"

/* ---- Names ---- */

FUNCTION(parse_board)
{
    const char *text;
    passdoku_board board;
    if (!PyArg_ParseTuple(arguments, "s", &text))
        return NULL;
    if (!passdoku_board_parse(&board, text))
        return Py_BuildValue("");
    struct call call;
    if (!call_begin(&call))
        return NULL;
    return call_end(&call, passdoku_board_check(call.context, board), "ii", board.rows,
                    board.columns);
}

FUNCTION(parse_square)
{
    passdoku_board board;
    const char *name;
    int square;
    if (!PyArg_ParseTuple(arguments, "(ii)s", &board.rows, &board.columns, &name))
        return NULL;
    return passdoku_square_parse(&square, board, name) ? PyLong_FromLong(square)
                                                       : Py_BuildValue("");
}

FUNCTION(square_name)
{
    passdoku_board board;
    int square;
    char name[PASSDOKU_SQUARE_NAME_SIZE];
    if (!PyArg_ParseTuple(arguments, "(ii)i", &board.rows, &board.columns, &square))
        return NULL;
    return PyUnicode_FromString(passdoku_square_name(name, board, square));
}

/* ---- Between Python's routes and the library's ---- */

struct route {
    passdoku_board board;
    const int *squares;
    int count;
};

static int to_route(PyObject *tuple, void *result)
{
    struct route *route = result;
    const char *bytes;
    Py_ssize_t size;
    if (!PyArg_ParseTuple(tuple, "(ii)y#", &route->board.rows, &route->board.columns, &bytes,
                          &size))
        return false;
    route->squares = (const void *)bytes;
    route->count = (int)Py_MIN((size_t)size / sizeof(int), INT_MAX);
    return true;
}

static PyObject *route_of(void *tour)
{
    passdoku_board board;
    const int *squares = passdoku_tour_squares(tour, &board.rows, &board.columns);
    return Py_BuildValue("(ii)y#", board.rows, board.columns, squares,
                         passdoku_tour_length(tour) * (Py_ssize_t)sizeof *squares);
}

/* The recipe may be NULL. */
static passdoku_status new_tour(passdoku_context *context, passdoku_tour **tour, struct route route,
                                const char *recipe)
{
    const passdoku_status status =
        passdoku_tour_new(context, tour, route.board, route.squares, route.count);
    return status || !recipe ? status : passdoku_tour_set_recipe(context, *tour, recipe);
}

/* ---- Making ---- */

FUNCTION(finish_route)
{
    struct route route;
    int closed;
    struct call call;
    if (!PyArg_ParseTuple(arguments, "O&p", to_route, &route, &closed) || !call_begin(&call))
        return NULL;
    passdoku_tour *tour;
    const passdoku_status status =
        passdoku_tour_find(call.context, &tour, route.board.rows, route.board.columns, closed,
                           route.squares, route.count);
    PyObject *result = call_end(&call, status, "O&i", route_of, tour,
                                tour ? passdoku_tour_taken_back(tour, NULL) : 0);
    passdoku_tour_free(tour);
    return result;
}

FUNCTION(spell_tour_recipe)
{
    passdoku_tour_recipe recipe;
    unsigned long long number;
    int closed;
    struct call call;
    if (!PyArg_ParseTuple(arguments, "(ii)Kpi", &recipe.board.rows, &recipe.board.columns, &number,
                          &closed, &recipe.start) ||
        !call_begin(&call))
        return NULL;
    recipe.number = number;
    recipe.closed = closed;
    const char *line = NULL;
    const passdoku_status status = passdoku_tour_recipe_spell(call.context, &line, &recipe);
    return call_end(&call, status, "s", line);
}

FUNCTION(generate_tour)
{
    const uint8_t *key;
    const char *line;
    struct call call;
    if (!PyArg_ParseTuple(arguments, "O&s", to_key, &key, &line) || !call_begin(&call))
        return NULL;
    passdoku_tour *tour;
    const passdoku_status status = passdoku_tour_generate(call.context, &tour, key, line);
    PyObject *result = call_end(&call, status, "O&", route_of, tour);
    passdoku_tour_free(tour);
    return result;
}

FUNCTION(read_route)
{
    const char *text;
    Py_ssize_t size;
    passdoku_tour_expected expected = {0};
    int whole;
    struct call call;
    if (!PyArg_ParseTuple(arguments, "y#(ii)p", &text, &size, &expected.board.rows,
                          &expected.board.columns, &whole) ||
        !call_begin(&call))
        return NULL;
    expected.is_whole = whole;
    passdoku_tour *tour;
    const passdoku_status status =
        passdoku_tour_read_one(call.context, &tour, call_reader(&call, text, size), &expected);
    PyObject *result = call_end(&call, status, "O&", route_of, tour);
    passdoku_tour_free(tour);
    return result;
}

/* ---- Checking and writing ---- */

FUNCTION(check_tour)
{
    struct route route;
    int closed;
    struct call call;
    if (!PyArg_ParseTuple(arguments, "O&p", to_route, &route, &closed) || !call_begin(&call))
        return NULL;
    return call_end_none(&call,
                         passdoku_tour_check(call.context, route.board.rows, route.board.columns,
                                             closed, route.squares, route.count));
}

FUNCTION(write_tour)
{
    struct route route;
    const char *recipe, *format;
    passdoku_key_settings settings;
    struct call call;
    if (!PyArg_ParseTuple(arguments, "O&zO&s", to_route, &route, &recipe, to_key_settings,
                          &settings, &format) ||
        !call_begin(&call))
        return NULL;
    passdoku_tour_style style = {.key_settings = &settings};
    passdoku_tour *tour = NULL;
    passdoku_status status = passdoku_tour_format_parse(call.context, &style.format, format);
    if (!status)
        status = new_tour(call.context, &tour, route, recipe);
    if (!status)
        status = passdoku_tour_write(call.context, call_writer(&call), tour, &style);
    passdoku_tour_free(tour);
    return call_end_output(&call, status);
}

FUNCTION(draw_tour)
{
    struct route route;
    const char *recipe;
    passdoku_key_settings settings;
    struct call call;
    if (!PyArg_ParseTuple(arguments, "O&zO&", to_route, &route, &recipe, to_key_settings,
                          &settings) ||
        !call_begin(&call))
        return NULL;
    passdoku_tour *tour = NULL;
    passdoku_status status = new_tour(call.context, &tour, route, recipe);
    if (!status)
        status = passdoku_draw_tour(call.context, call_writer(&call), tour, NULL, &settings,
                                    PASSDOKU_SVG);
    passdoku_tour_free(tour);
    return call_end_output(&call, status);
}

PyMethodDef tour_functions[] = {
    {ENTRY(parse_board)},
    {ENTRY(parse_square)},
    {ENTRY(square_name)},
    {ENTRY(finish_route)},
    {ENTRY(spell_tour_recipe)},
    {ENTRY(generate_tour)},
    {ENTRY(read_route)},
    {ENTRY(check_tour)},
    {ENTRY(write_tour)},
    {ENTRY(draw_tour)},
    {0},
};
