/* Tells which form a file has, and calls its reader. */

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/scan.h"
#include "tour/formats/json.h"
#include "tour/formats/move_list.h"
#include "tour/formats/number_grid.h"

/* Whether some word of a line has a letter and then a digit, and does not begin with a digit. */
static bool names_square(const char *line)
{
    bool in_number = false;
    for (; *line != '\n'; line++) {
        if (!in_number && isalpha((uint8_t)line[0]) && isdigit((uint8_t)line[1]))
            return true;
        in_number = isdigit((uint8_t)*line) || (in_number && isalpha((uint8_t)*line));
    }
    return false;
}

/* A line with a word but no square, above lines with digits. */
static bool is_title(const char *line)
{
    int letters = 0;
    for (const char *at = line; *at != '\n' && letters < 3; at++)
        letters = isalpha((uint8_t)*at) ? letters + 1 : 0;
    return letters == 3 && !isdigit((uint8_t)line[strspn(line, " \t")]) && !names_square(line) &&
           strpbrk(strchr(line, '\n'), DIGITS);
}

/* The first line with a digit decides. */
static bool is_list(passdoku_tour_file file)
{
    for (; file_has_line(&file); file_next_line(&file))
        if (!is_idle_line(file.line) && file.line[strcspn(file.line, DIGITS "\n")] != '\n')
            return names_square(after_label(file.line) ? after_label(file.line) : file.line);
    return true;
}

static passdoku_status check_expected(passdoku_context *context, passdoku_board board)
{
    return board.rows || board.columns ? passdoku_board_check(context, board) : PASSDOKU_OK;
}

passdoku_status passdoku_tour_read(passdoku_context *context, passdoku_tour **tour,
                                   passdoku_tour_file *file, const passdoku_tour_expected *expected)
{
    static const passdoku_tour_expected anything;
    expected = expected ? expected : &anything;
    *tour = NULL;
    if (check_expected(context, expected->board))
        return PASSDOKU_BAD_ARGUMENT;
    if (!passdoku_tour_file_more(file))
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "there is no route in it");
    if (is_json(file))
        return read_json_route(context, tour, file, expected->board);
    if (is_title(file->line))
        file_next_line(file);
    return is_list(*file) ? read_move_list(context, tour, file, expected)
                          : read_number_grid(context, tour, file, expected->board);
}

passdoku_status passdoku_tour_read_one(passdoku_context *context, passdoku_tour **tour,
                                       passdoku_reader in, const passdoku_tour_expected *expected)
{
    *tour = NULL;
    passdoku_tour_file *file;
    passdoku_status status = passdoku_tour_file_new(context, &file, in);
    if (status)
        return status;
    status = passdoku_tour_read(context, tour, file, expected);
    if (!status && passdoku_tour_file_more(file)) {
        passdoku_tour_free(*tour);
        *tour = NULL;
        status = BAD(context, "this is a second route");
    }
    const int line = passdoku_tour_file_line(file);
    passdoku_tour_file_free(file);
    return status == PASSDOKU_BAD_ARGUMENT && line
               ? BAD(context, "line %d: %s", line, passdoku_message(context))
               : status;
}

passdoku_status passdoku_text_board_read(passdoku_context *context, passdoku_text_board **board,
                                         passdoku_tour_file *file, passdoku_board expected)
{
    *board = NULL;
    if (check_expected(context, expected))
        return PASSDOKU_BAD_ARGUMENT;
    passdoku_text_board *read = calloc(1, sizeof *read);
    if (!read)
        return FAIL_NO_MEMORY(context);
    passdoku_status status = is_json(file) ? read_json_text_board(context, read, file)
                                           : read_text_rows(context, read, file, expected);
    if (status || (status = board_must_be(context, read->size, expected)))
        passdoku_text_board_free(read);
    else
        *board = read;
    return status;
}
