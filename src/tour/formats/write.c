#include "tour/formats/write.h"

#include <stdlib.h>
#include <string.h>

#include "base/scan.h"
#include "platform/unicode.h"

bool needs_backslash(const char *piece)
{
    piece += strspn(piece, "\\");
    return strcmp(piece, SHOWN_SPACE) == 0 || strcmp(piece, SHOWN_UNUSED) == 0;
}

bool needs_apostrophe(const char *piece)
{
    piece += strspn(piece, "'");
    return *piece && (strchr("=+-@", *piece) || (strchr(DIGITS, *piece) && piece[1]));
}

static int digits_of(int number)
{
    return number < 10 ? 1 : 1 + digits_of(number / 10);
}

static void pad(struct buffer *text, int width)
{
    char *room = buffer_extend(text, (size_t)MAX(width, 0));
    if (room)
        memset(room, ' ', (size_t)MAX(width, 0));
}

static int piece_width(const char *piece)
{
    return MAX(utf8_width(piece, strlen(piece)) + needs_backslash(piece), 1);
}

static int column_width(const struct route *tour, const struct verse *verse)
{
    int width = verse ? 1 : digits_of(tour->count);
    for (int i = 0; verse && i < verse->count; i++)
        width = MAX(width, piece_width(verse_piece(verse, i)));
    return width;
}

static void add_grid_cell(struct buffer *text, const struct verse *verse, int number, int width)
{
    if (!verse) {
        pad(text, 1 + width - digits_of(number));
        buffer_add_number(text, (uint64_t)number);
        return;
    }
    const char *piece = verse_piece(verse, number - 1);
    pad(text, 1 + width - piece_width(piece));
    buffer_add_text(text, needs_backslash(piece) ? "\\" : "");
    buffer_add_text(text, !*piece ? SHOWN_UNUSED : *piece == ' ' ? SHOWN_SPACE : piece);
}

void write_tour_grid(struct buffer *text, const struct route *tour, const struct verse *verse)
{
    const struct chessboard board = tour->board;
    const bool as_in_chess = has_chess_names(board);
    const int width = column_width(tour, verse), margin = digits_of(board.rows);
    int *numbers = route_numbers(tour);
    text->failed |= !numbers;
    if (as_in_chess) {
        pad(text, margin + 2);
        for (int column = 0; column < board.columns; column++)
            buffer_printf(text, " %*c", width, 'a' + column);
        buffer_add_char(text, '\n');
    }
    for (int row = 0; numbers && row < board.rows; row++) {
        buffer_printf(text, as_in_chess ? "%*d |" : "r%-*d |", margin,
                      as_in_chess ? board.rows - row : row + 1);
        for (int column = 0; column < board.columns; column++)
            add_grid_cell(text, verse, numbers[row * board.columns + column], width);
        buffer_add_char(text, '\n');
    }
    free(numbers);
}

static void add_csv_piece(struct buffer *text, const char *piece)
{
    const char *quote = strpbrk(piece, " \",;#") || strstr(piece, u8"\uFEFF") ? "\"" : "";
    buffer_add_text(text, quote);
    buffer_add_text(text, needs_apostrophe(piece) ? "'" : "");
    for (; *piece; piece++)
        buffer_add(text, *piece == '"' ? "\"\"" : piece, *piece == '"' ? 2 : 1);
    buffer_add_text(text, quote);
}

void write_tour_csv(struct buffer *text, const struct route *tour, const struct verse *verse)
{
    int *numbers = route_numbers(tour);
    text->failed |= !numbers;
    for (int square = 0; numbers && square < tour->count; square++) {
        if (verse)
            add_csv_piece(text, verse_piece(verse, numbers[square] - 1));
        else
            buffer_add_number(text, (uint64_t)numbers[square]);
        buffer_add_char(text, (square + 1) % tour->board.columns ? ',' : '\n');
    }
    free(numbers);
}

void write_tour_moves(struct buffer *text, const struct route *tour, const char *joint)
{
    for (int i = 0; i < tour->count; i++) {
        buffer_add_text(text, i ? joint : "");
        buffer_add_text(text, square_name(tour->board, tour->squares[i]).text);
    }
}

void write_tour_summary(struct buffer *text, const struct route *tour)
{
    buffer_printf(text, "%s tour of %dx%d, from %s to %s",
                  route_is_closed(tour) ? "closed" : "open", tour->board.rows, tour->board.columns,
                  square_name(tour->board, tour->squares[0]).text,
                  square_name(tour->board, route_head(tour)).text);
}
