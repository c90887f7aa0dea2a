/* Tours and hidden texts as a grid, CSV, a list of moves or JSON. */
#include "tour/formats/write.h"

#include <stdlib.h>
#include <string.h>

#include "base/json.h"
#include "base/scan.h"
#include "base/text/choice.h"
#include "platform/unicode.h"
#include "seed/key_settings.h"
#include "tour/formats/hidden_text.h"
#include "tour/recipe.h"
#include "tour/tour.h"

enum { FLUSH_SIZE = 1 << 16 };

struct tour_writer {
    passdoku_context *context;
    passdoku_writer out;
    const passdoku_tour *tour;
    const struct pieces *pieces; /* to show in place of the moves' numbers, or NULL */
    passdoku_tour_style style;

    int *numbers;                  /* of each square's move */
    char recipe[RECIPE_LINE_SIZE]; /* or empty */
    struct buffer *text;
    passdoku_status status;
};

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

/* A large tour goes out in parts. The last byte stays, since it tells JSON of a comma. */
static inline void flush_if_full(struct tour_writer *writer)
{
    struct buffer *text = writer->text;
    if (text->size < FLUSH_SIZE || text->failed)
        return;
    if (!writer->status)
        writer->status = write_fully(writer->context, writer->out, text->bytes, text->size - 1);
    text->bytes[0] = text->bytes[text->size - 1];
    text->size = 1;
}

static const char *piece_on(const struct tour_writer *writer, int square)
{
    return piece_at(writer->pieces, writer->numbers[square] - 1);
}

static void add_summary(struct buffer *text, const passdoku_tour *tour)
{
    buffer_printf(text, "%s tour of %dx%d, from %s to %s",
                  passdoku_tour_is_closed(tour) ? "closed" : "open", tour->board.rows,
                  tour->board.columns, square_name(tour->board, tour->squares[0]).text,
                  square_name(tour->board, tour_head(tour)).text);
}

static void write_comments(const struct tour_writer *writer)
{
    struct buffer *text = writer->text;
    if (*writer->recipe)
        write_recipe_lines(text, writer->style.key_settings, writer->recipe, "# ");
    buffer_add_text(text, "# ");
    if (writer->pieces)
        buffer_add_text(text, PASSDOKU_HIDDEN_TEXT_NOTE);
    else
        add_summary(text, writer->tour);
    buffer_add_char(text, '\n');
}

static int column_width(const struct tour_writer *writer)
{
    const struct pieces *pieces = writer->pieces;
    int width = pieces ? 1 : digits_of(writer->tour->count);
    for (int i = 0; pieces && i < pieces->count; i++)
        width = MAX(width, piece_width(piece_at(pieces, i)));
    return width;
}

static void add_grid_cell(const struct tour_writer *writer, int square, int width)
{
    struct buffer *text = writer->text;
    if (!writer->pieces) {
        pad(text, 1 + width - digits_of(writer->numbers[square]));
        buffer_add_number(text, (uint64_t)writer->numbers[square]);
        return;
    }
    const char *piece = piece_on(writer, square);
    pad(text, 1 + width - piece_width(piece));
    buffer_add_text(text, needs_backslash(piece) ? "\\" : "");
    buffer_add_text(text, !*piece ? SHOWN_UNUSED : *piece == ' ' ? SHOWN_SPACE : piece);
}

static void write_grid(struct tour_writer *writer)
{
    struct buffer *text = writer->text;
    const passdoku_board board = writer->tour->board;
    const bool as_in_chess = has_chess_names(board);
    const int width = column_width(writer), margin = digits_of(board.rows);
    write_comments(writer);
    if (as_in_chess) {
        pad(text, margin + 2);
        for (int column = 0; column < board.columns; column++)
            buffer_printf(text, " %*c", width, 'a' + column);
        buffer_add_char(text, '\n');
    }
    for (int row = 0; row < board.rows; row++) {
        buffer_printf(text, as_in_chess ? "%*d |" : "r%-*d |", margin,
                      as_in_chess ? board.rows - row : row + 1);
        for (int column = 0; column < board.columns; column++)
            add_grid_cell(writer, row * board.columns + column, width);
        buffer_add_char(text, '\n');
        flush_if_full(writer);
    }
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

static void write_csv(struct tour_writer *writer)
{
    const passdoku_tour *tour = writer->tour;
    for (int square = 0; square < tour->count; square++) {
        if (writer->pieces)
            add_csv_piece(writer->text, piece_on(writer, square));
        else
            buffer_add_number(writer->text, (uint64_t)writer->numbers[square]);
        buffer_add_char(writer->text, (square + 1) % tour->board.columns ? ',' : '\n');
        flush_if_full(writer);
    }
}

/* A name needs no escape, so this serves JSON too. */
static void add_moves(struct tour_writer *writer, const char *between)
{
    const passdoku_tour *tour = writer->tour;
    for (int i = 0; i < tour->count; i++) {
        buffer_add_text(writer->text, i ? between : "");
        buffer_add_text(writer->text, square_name(tour->board, tour->squares[i]).text);
        flush_if_full(writer);
    }
}

static void write_moves(struct tour_writer *writer)
{
    add_moves(writer, " ");
    buffer_add_char(writer->text, '\n');
}

static void put_board(struct buffer *json, passdoku_board board)
{
    json_put_integer(json, "rows", board.rows);
    json_put_integer(json, "columns", board.columns);
}

static void put_taken_back(const struct tour_writer *writer)
{
    if (writer->style.shows_taken_back) {
        json_put_integer(writer->text, "taken_back", writer->tour->taken_back);
        json_put_boolean(writer->text, "proved_fewest", !writer->tour->may_be_too_many);
    }
}

static void put_tour(struct tour_writer *writer)
{
    struct buffer *json = writer->text;
    const passdoku_tour *tour = writer->tour;
    put_board(json, tour->board);
    json_put_boolean(json, "closed", passdoku_tour_is_closed(tour));
    json_put_text(json, "start", square_name(tour->board, tour->squares[0]).text);
    json_put_text(json, "end", square_name(tour->board, tour_head(tour)).text);
    put_taken_back(writer);

    json_open(json, "moves", '[');
    buffer_add_char(json, '"');
    add_moves(writer, "\",\"");
    buffer_add_char(json, '"');
    json_close(json, ']');

    json_open(json, "numbers", '[');
    for (int square = 0; square < tour->count; square++) {
        json_put_integer(json, NULL, writer->numbers[square]);
        flush_if_full(writer);
    }
    json_close(json, ']');
}

static void put_hidden_text(struct tour_writer *writer)
{
    struct buffer *json = writer->text;
    put_taken_back(writer);
    put_board(json, writer->tour->board);
    json_put_text(json, "note", PASSDOKU_HIDDEN_TEXT_NOTE);
    json_open(json, "text", '[');
    for (int square = 0; square < writer->tour->count; square++) {
        json_put_text(json, NULL, piece_on(writer, square));
        flush_if_full(writer);
    }
    json_close(json, ']');
}

static void write_json(struct tour_writer *writer)
{
    json_open(writer->text, NULL, '{');
    if (*writer->recipe)
        json_put_recipe(writer->text, writer->style.key_settings, writer->recipe);
    (writer->pieces ? put_hidden_text : put_tour)(writer);
    json_end_line(writer->text);
}

static passdoku_status write_tour(passdoku_context *context, passdoku_writer out,
                                  const passdoku_tour *tour, const struct pieces *pieces,
                                  const passdoku_tour_style *style)
{
    static void (*const writers[])(struct tour_writer *) = {
        [PASSDOKU_TOUR_GRID] = write_grid,
        [PASSDOKU_TOUR_CSV] = write_csv,
        [PASSDOKU_TOUR_MOVES] = write_moves,
        [PASSDOKU_TOUR_JSON] = write_json,
    };
    static const passdoku_key_settings no_settings;
    struct tour_writer writer = {context, out, tour, pieces, .text = context_text(context)};
    if (style)
        writer.style = *style;
    if (!writer.style.key_settings)
        writer.style.key_settings = &no_settings;

    const passdoku_tour_format format = writer.style.format;
    if ((size_t)format >= COUNT(writers))
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "tours have no format %d", (int)format);
    if (check_key_settings(context, writer.style.key_settings))
        return PASSDOKU_BAD_ARGUMENT;
    if (format != PASSDOKU_TOUR_MOVES) {
        const passdoku_status status = passdoku_tour_check_whole(context, tour, false);
        if (status)
            return status;
        if (!(writer.numbers = tour_numbers(tour)))
            return FAIL_NO_MEMORY(context);
    }
    if (tour->recipe.number)
        tour_recipe_spell(writer.recipe, &tour->recipe);
    writers[format](&writer);
    free(writer.numbers);
    return writer.status ? writer.status : context_write(context, out);
}

passdoku_status passdoku_tour_format_parse(passdoku_context *context, passdoku_tour_format *format,
                                           const char *text)
{
    static const char *const names[] = {"grid", "csv", "moves", "json", NULL};
    int choice;
    const passdoku_status status = parse_choice(context, &choice, "the format", text, names);
    *format = (passdoku_tour_format)choice;
    return status;
}

passdoku_status passdoku_tour_write(passdoku_context *context, passdoku_writer out,
                                    const passdoku_tour *tour, const passdoku_tour_style *style)
{
    return write_tour(context, out, tour, NULL, style);
}

passdoku_status passdoku_hidden_text_write(passdoku_context *context, passdoku_writer out,
                                           const passdoku_hidden_text *hidden,
                                           const passdoku_tour *tour,
                                           const passdoku_tour_style *style)
{
    if (style && style->format == PASSDOKU_TOUR_MOVES)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "a list of moves holds no text");
    const passdoku_status status = hidden_text_must_fit(context, hidden, tour);
    return status ? status : write_tour(context, out, tour, &hidden->pieces, style);
}

passdoku_status passdoku_tour_summary(passdoku_context *context, const char **summary,
                                      const passdoku_tour *tour)
{
    *summary = "";
    const passdoku_status status = passdoku_tour_check_whole(context, tour, false);
    if (status)
        return status;
    add_summary(context_text(context), tour);
    return context_lend(context, summary);
}
