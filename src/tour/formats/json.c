#include "tour/formats/json.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/json_limit.h"
#include "tour/formats/write.h"

static void add_board(json_t *object, struct chessboard board)
{
    json_object_update_new(object,
                           json_pack("{si si}", "rows", board.rows, "columns", board.columns));
}

void json_add_tour_summary(json_t *object, const struct route *tour)
{
    add_board(object, tour->board);
    json_object_update_new(object, json_pack("{sb ss ss}", "closed", route_is_closed(tour), "start",
                                             square_name(tour->board, tour->squares[0]).text, "end",
                                             square_name(tour->board, route_head(tour)).text));
}

/* Straight to text, since jansson would need a hundred bytes for each square. */
static void write_squares(struct buffer *text, const struct route *tour, const int *numbers)
{
    buffer_add_text(text, ",\"moves\":[\"");
    write_tour_moves(text, tour, "\",\"");
    buffer_add_text(text, "\"],\"numbers\":");
    for (int square = 0; square < tour->count; square++) {
        buffer_add_char(text, square ? ',' : '[');
        buffer_add_number(text, (uint64_t)numbers[square]);
    }
    buffer_add_text(text, "]}\n");
}

static void add_pieces(json_t *object, const struct route *tour, const int *numbers,
                       const struct verse *verse)
{
    json_t *pieces = json_array(), *unused = json_string("");
    for (int square = 0; square < tour->count; square++) {
        const char *piece = verse_piece(verse, numbers[square] - 1);
        json_array_append_new(pieces, *piece ? json_string(piece) : json_incref(unused));
    }
    json_decref(unused);
    add_board(object, tour->board);
    json_object_update_new(object, json_pack("{ss so}", "note", VERSE_TITLE, "text", pieces));
}

void write_tour_json(struct buffer *text, json_t *object, const struct route *tour,
                     const struct verse *verse)
{
    int *numbers = route_numbers(tour);
    text->failed |= !numbers;
    if (numbers && verse)
        add_pieces(object, tour, numbers, verse);
    write_json_line(text, object);
    if (numbers && !verse && !text->failed) {
        text->size -= strlen("}\n");
        write_squares(text, tour, numbers);
    }
    free(numbers);
}

static bool is_json(const struct page *page)
{
    const char *start = page->line + strspn(page->line, " \t\n");
    return *start == '{' && start[1 + strspn(start + 1, " \t\n")] == '"';
}

static int side_of(const json_t *object, const char *name)
{
    const json_int_t side = json_integer_value(json_object_get(object, name));
    return side < 0 || side > MAX_BOARD_SIDE ? 0 : (int)side;
}

/* Takes an object with a board and a list of strings. Free it even if this fails. */
static passdoku_status take_object(passdoku_context *context, json_t **object,
                                   struct chessboard *board, struct page *page, const char *list)
{
    json_error_t error;
    const char *end = (const char *)page->text.bytes + page->text.size;
    const size_t size = (size_t)(end - page->line);
    *object = NULL;
    const passdoku_status status = json_check_bulk(context, span_of(page->line, size));
    if (status)
        return status;
    *object = json_loadb(page->line, size, JSON_DISABLE_EOF_CHECK, &error);
    if (!*object) {
        page_go_to(page, page->line + error.position - (error.position > 0));
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "not valid JSON: %s", error.text);
    }
    const json_t *strings = json_object_get(*object, list);
    *board = (struct chessboard){side_of(*object, "rows"), side_of(*object, "columns")};
    bool whole = board_squares(*board) && json_array_size(strings);
    for (size_t i = 0; i < json_array_size(strings); i++)
        whole &= json_is_string(json_array_get(strings, i));
    if (!whole)
        return FAIL(
            context, PASSDOKU_BAD_ARGUMENT,
            "the object needs \"rows\" and \"columns\", from 1 to %d, and \"%s\", a list of "
            "strings",
            MAX_BOARD_SIDE, list);
    page_go_to(page, page->line + error.position);
    return PASSDOKU_OK;
}

static passdoku_status take_moves(passdoku_context *context, struct buffer *squares,
                                  const json_t *moves, struct chessboard board)
{
    for (size_t i = 0; i < json_array_size(moves); i++) {
        const char *name = json_string_value(json_array_get(moves, i)), *rest = name;
        struct address address;
        if (!scan_address(&rest, &address) || *rest)
            return FAIL(context, PASSDOKU_BAD_ARGUMENT, "move %zu, \"%.40s\", is no square", i + 1,
                        name);
        buffer_add(squares, &(int){square_at(board, address)}, sizeof(int));
    }
    return squares->failed ? FAIL_NO_MEMORY(context) : PASSDOKU_OK;
}

/* The numbers, and a claim to be closed, must agree with the moves. */
static passdoku_status compare_claims(passdoku_context *context, const json_t *object,
                                      const struct route *route)
{
    const json_t *numbers = json_object_get(object, "numbers");
    for (int i = 0; numbers && i < route->count; i++)
        if (json_integer_value(json_array_get(numbers, (size_t)route->squares[i])) != i + 1)
            return FAIL(context, PASSDOKU_NO_TOUR, "move %d is %s, but \"numbers\" disagrees",
                        i + 1, square_name(route->board, route->squares[i]).text);
    if (route_is_whole(route) && json_is_true(json_object_get(object, "closed")))
        return route_must_be_tour(context, route, true);
    return PASSDOKU_OK;
}

passdoku_status read_any_route(struct route_reading *reading, struct route *route)
{
    if (!is_json(&reading->page))
        return read_route(reading, route);
    passdoku_context *context = reading->context;
    json_t *object;
    struct chessboard board;
    struct buffer squares = {0};
    *route = (struct route){0};
    passdoku_status status;
    if (!(status = take_object(context, &object, &board, &reading->page, "moves")) &&
        !(status = board_must_be(context, board, reading->board)) &&
        !(status = take_moves(context, &squares, json_object_get(object, "moves"), board)) &&
        !(status = route_of_squares(context, route, board, (const int *)squares.bytes,
                                    (int)(squares.size / sizeof(int)), has_chess_names(board))))
        status = compare_claims(context, object, route);
    buffer_free(&squares);
    json_decref(object);
    return status;
}

static void copy_member(char *value, size_t size, const json_t *object, const char *name)
{
    const char *member = json_string_value(json_object_get(object, name));
    snprintf(value, size, "%s", member ? member : "");
}

passdoku_status read_any_lettering(passdoku_context *context, struct lettering *lettering,
                                   struct page *page)
{
    if (!is_json(page))
        return read_lettering(context, lettering, page);
    json_t *object;
    passdoku_status status = take_object(context, &object, &lettering->board, page, "text");
    const json_t *pieces = json_object_get(object, "text");
    if (!status && json_array_size(pieces) != (size_t)board_squares(lettering->board))
        status = FAIL(context, PASSDOKU_BAD_ARGUMENT, "\"text\" needs a string for each square");
    for (size_t i = 0; !status && i < json_array_size(pieces); i++) {
        const char *piece = json_string_value(json_array_get(pieces, i));
        status = verse_add(context, &lettering->pieces, piece, strlen(piece));
    }
    copy_member(lettering->recipe, sizeof lettering->recipe, object, "recipe");
    copy_member(lettering->key_check, sizeof lettering->key_check, object, "key_check");
    if (!status && page->line[strspn(page->line, " \t\n")])
        status = FAIL(context, PASSDOKU_BAD_ARGUMENT, "more follows the board; give one");
    json_decref(object);
    return status;
}
