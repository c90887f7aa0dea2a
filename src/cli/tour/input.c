#include "cli/tour/input.h"

#include <ctype.h>
#include <string.h>

#include "base/scan.h"
#include "cli/io/infile.h"
#include "cli/options/board.h"

/* It exists, or has a slash or an ending such as ".txt" that no square follows. */
static bool names_file(const char *value)
{
    struct stat about;
    if (is_standard(value) || (stat(value, &about) == 0 && !S_ISDIR(about.st_mode)))
        return true;
    const char *dot = strrchr(value, '.'), *slash = strrchr(value, '/');
    const char *last = dot ? dot + 1 : slash ? slash + 1 : "";
    return isalpha((uint8_t)last[0]) && !strpbrk(last, DIGITS);
}

passdoku_tour_file *load_tour_file(const struct call *call, const char **name, const char *path)
{
    struct infile in;
    passdoku_tour_file *file;
    infile_open(&in, path);
    infile_take_typed(&in, "it");
    must(call->context, passdoku_tour_file_new(call->context, &file, infile_reader(&in)), in.name);
    infile_close(&in);
    *name = in.name;
    return file;
}

void must_read(const struct call *call, passdoku_status status, const char *name,
               const passdoku_tour_file *file)
{
    if (status == PASSDOKU_BAD_ARGUMENT && passdoku_tour_file_line(file))
        die(EXIT_TROUBLE, "%s, line %d: %s", name, passdoku_tour_file_line(file),
            passdoku_message(call->context));
    if (status != PASSDOKU_NO_TOUR)
        must(call->context, status, name);
}

static passdoku_tour *read_route(const struct call *call, passdoku_board board)
{
    passdoku_context *context = call->context;
    const char *name = "--route", *moves = call->values[OPT_ROUTE];
    passdoku_tour_expected expected = {board, .start = call->values[OPT_START]};
    passdoku_tour_file *file;
    if (names_file(moves)) {
        file = load_tour_file(call, &name, moves);
    } else {
        struct span text = span_of_string(moves);
        must(context, passdoku_tour_file_new(context, &file, span_reader(&text)), name);
        expected.board = board_or_default(board);
    }

    passdoku_tour *route;
    const passdoku_status status = passdoku_tour_read(context, &route, file, &expected);
    must_read(call, status, name, file);
    if (status)
        die(EXIT_TROUBLE, "%s: %s", name, passdoku_message(context));
    if (passdoku_tour_file_more(file))
        die(EXIT_TROUBLE, "%s, line %d: a second route begins; give one", name,
            MAX(passdoku_tour_file_line(file), 1));
    passdoku_tour_file_free(file);
    return route;
}

passdoku_tour *call_route(const struct call *call, passdoku_board board)
{
    const char *name = call->values[OPT_START];
    int start = PASSDOKU_NO_SQUARE;
    if (name && !passdoku_square_parse(&start, board, name))
        die(EXIT_TROUBLE, "--start needs a square, such as e4 or r5c5, not \"%s\"", name);

    passdoku_tour *route = given(call, OPT_ROUTE) ? read_route(call, board) : NULL;
    board = route ? passdoku_tour_board(route) : board_or_default(board);
    if (name && passdoku_square_parse(&start, board, name) && start == PASSDOKU_NO_SQUARE)
        die(EXIT_TROUBLE, "--start %s is off the %dx%d board", name, board.rows, board.columns);
    if (!route)
        must(call->context, passdoku_tour_new(call->context, &route, board, &start, name != NULL),
             NULL);

    char first[PASSDOKU_SQUARE_NAME_SIZE];
    if (name && passdoku_tour_squares(route, NULL, NULL)[0] != start)
        die(EXIT_TROUBLE, "the route starts at %s, not at %s; leave out --start",
            name_move(first, route, 1), name);
    return route;
}

const char *name_move(char name[PASSDOKU_SQUARE_NAME_SIZE], const passdoku_tour *route, int move)
{
    return passdoku_square_name(name, passdoku_tour_board(route),
                                passdoku_tour_squares(route, NULL, NULL)[move - 1]);
}
