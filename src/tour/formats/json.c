#include "tour/formats/json.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>

#include "base/json_limit.h"
#include "tour/tour.h"

bool is_json(const passdoku_tour_file *file)
{
    const char *start = file->line + strspn(file->line, " \t\n");
    return *start == '{' && start[1 + strspn(start + 1, " \t\n")] == '"';
}

static int side_of(const json_t *object, const char *name)
{
    const json_int_t side = json_integer_value(json_object_get(object, name));
    return side < 0 || side > MAX_BOARD_SIDE ? 0 : (int)side;
}

/* Takes an object with a board and a list of strings. Free it even if this fails. */
static passdoku_status take_object(passdoku_context *context, json_t **object,
                                   passdoku_board *board, passdoku_tour_file *file,
                                   const char *list)
{
    json_error_t error;
    const char *end = (const char *)file->text.bytes + file->text.size;
    const size_t size = (size_t)(end - file->line);
    *object = NULL;
    const passdoku_status status = json_check_bulk(context, span_of(file->line, size));
    if (status)
        return status;
    *object = json_loadb(file->line, size, JSON_DISABLE_EOF_CHECK, &error);
    if (!*object && (json_error_code(&error) == json_error_out_of_memory || !*error.text))
        return FAIL_NO_MEMORY(context);
    if (!*object) {
        file_go_to(file, file->line + error.position - (error.position > 0));
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "not valid JSON: %s", error.text);
    }
    const json_t *strings = json_object_get(*object, list);
    *board = (passdoku_board){side_of(*object, "rows"), side_of(*object, "columns")};
    bool whole = board_squares(*board) && json_array_size(strings);
    for (size_t i = 0; i < json_array_size(strings); i++)
        whole &= json_is_string(json_array_get(strings, i));
    if (!whole)
        return FAIL(
            context, PASSDOKU_BAD_ARGUMENT,
            "the object needs \"rows\" and \"columns\", from 1 to %d, and \"%s\", a list of "
            "strings",
            MAX_BOARD_SIDE, list);
    file_go_to(file, file->line + error.position);
    return PASSDOKU_OK;
}

static passdoku_status take_moves(passdoku_context *context, struct buffer *squares,
                                  const json_t *moves, passdoku_board board)
{
    for (size_t i = 0; i < json_array_size(moves); i++) {
        const char *name = json_string_value(json_array_get(moves, i)), *rest = name;
        struct coordinates coordinates;
        if (!scan_coordinates(&rest, &coordinates) || *rest)
            return FAIL(context, PASSDOKU_BAD_ARGUMENT, "move %zu, \"%.40s\", is no square", i + 1,
                        name);
        buffer_add(squares, &(int){square_at(board, coordinates)}, sizeof(int));
    }
    return squares->failed ? FAIL_NO_MEMORY(context) : PASSDOKU_OK;
}

/* The numbers, and a claim to be closed, must agree with the moves. */
static passdoku_status compare_claims(passdoku_context *context, const json_t *object,
                                      const passdoku_tour *route)
{
    const json_t *numbers = json_object_get(object, "numbers");
    for (int i = 0; numbers && i < route->count; i++)
        if (json_integer_value(json_array_get(numbers, (size_t)route->squares[i])) != i + 1)
            return FAIL(context, PASSDOKU_NO_TOUR, "move %d is %s, but \"numbers\" disagrees",
                        i + 1, square_name(route->board, route->squares[i]).text);
    if (tour_is_whole(route) && json_is_true(json_object_get(object, "closed")))
        return passdoku_tour_check_whole(context, route, true);
    return PASSDOKU_OK;
}

passdoku_status read_json_route(passdoku_context *context, passdoku_tour **route,
                                passdoku_tour_file *file, passdoku_board expected)
{
    json_t *object;
    passdoku_board board;
    struct buffer squares = {0};
    passdoku_status status;
    if (!(status = take_object(context, &object, &board, file, "moves")) &&
        !(status = board_must_be(context, board, expected)) &&
        !(status = take_moves(context, &squares, json_object_get(object, "moves"), board)) &&
        !(status = passdoku_tour_new(context, route, board, (const int *)squares.bytes,
                                     (int)(squares.size / sizeof(int)))))
        status = tour_drop_on_failure(route, compare_claims(context, object, *route));
    buffer_free(&squares);
    json_decref(object);
    return status;
}

static void copy_member(char *value, size_t size, const json_t *object, const char *name)
{
    const char *member = json_string_value(json_object_get(object, name));
    snprintf(value, size, "%s", member ? member : "");
}

passdoku_status read_json_text_board(passdoku_context *context, passdoku_text_board *board,
                                     passdoku_tour_file *file)
{
    json_t *object;
    passdoku_status status = take_object(context, &object, &board->size, file, "text");
    const json_t *pieces = json_object_get(object, "text");
    if (!status && json_array_size(pieces) != (size_t)board_squares(board->size))
        status = FAIL(context, PASSDOKU_BAD_ARGUMENT, "\"text\" needs a string for each square");
    for (size_t i = 0; !status && i < json_array_size(pieces); i++) {
        const char *piece = json_string_value(json_array_get(pieces, i));
        status = pieces_add(context, &board->pieces, piece, strlen(piece));
    }
    copy_member(board->recipe, sizeof board->recipe, object, "recipe");
    copy_member(board->key_check, sizeof board->key_check, object, "key_check");
    if (!status && file->line[strspn(file->line, " \t\n")])
        status = FAIL(context, PASSDOKU_BAD_ARGUMENT, "more follows the board; give one");
    json_decref(object);
    return status;
}
