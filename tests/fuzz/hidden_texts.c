/*
 * The input as a board for `tour --reveal`, and as a text for `tour --hide`. A board that is
 * accepted has no more pieces than squares, and a text that is hidden reads back piece for piece.
 *
 * Three bytes choose --board, --syllables, and the format that is written.
 */
#include "fuzz/fuzz.h"
#include "tour/formats/text_board.h"
#include "tour/tour.h"

static int squares[] = {0, 6, 8, 1, 7, 9, 2, 4, 10, 3, 5, 11};
static const passdoku_tour tour = {{3, 4}, squares, .count = COUNT(squares)};

/* NULL if it is refused. */
static passdoku_text_board *read_board(passdoku_context *context, struct span text,
                                       passdoku_board expected)
{
    passdoku_tour_file *file;
    passdoku_text_board *board = NULL;
    passdoku_status status = passdoku_tour_file_new(context, &file, span_reader(&text));
    if (!status)
        status = passdoku_text_board_read(context, &board, file, expected);
    MUST(!status || status == PASSDOKU_BAD_ARGUMENT ||
         (status == PASSDOKU_NO_TOUR && expected.rows));
    MUST(status ? *passdoku_message(context) : board->pieces.count <= board_squares(board->size));
    MUST(!file || !file_has_line(file) || strchr(file->line, '\n'));
    passdoku_tour_file_free(file);
    return board;
}

static void hide_and_reveal(passdoku_context *context, const char *text, bool syllables,
                            passdoku_tour_style style)
{
    passdoku_hidden_text *hidden;
    if (passdoku_hidden_text_new(context, &hidden, tour.board, text, syllables))
        return;
    struct buffer written = {0};
    MUST(!passdoku_hidden_text_write(context, buffer_writer(&written), hidden, &tour, &style));
    passdoku_text_board *board = read_board(context, buffer_span(&written), (passdoku_board){0});
    MUST(board && !passdoku_text_board_reveal(context, &text, board, &tour, syllables));
    for (int i = 0; i < tour.count; i++)
        MUST(strcmp(piece_at(&hidden->pieces, i), piece_at(&board->pieces, squares[i])) == 0);
    passdoku_hidden_text_free(hidden);
    passdoku_text_board_free(board);
    buffer_free(&written);
}

void fuzz(passdoku_context *context, struct span input)
{
    static const passdoku_board boards[] = {{0, 0}, {3, 4}, {8, 8}};
    static const passdoku_tour_format formats[] = {PASSDOKU_TOUR_GRID, PASSDOKU_TOUR_CSV,
                                                   PASSDOKU_TOUR_JSON};
    const passdoku_board expected = boards[take_choice(&input, COUNT(boards))];
    const bool syllables = take_choice(&input, 2);
    const passdoku_tour_style style = {.format = formats[take_choice(&input, COUNT(formats))]};

    const char *revealed;
    passdoku_text_board *board = read_board(context, input, expected);
    if (board)
        passdoku_text_board_reveal(context, &revealed, board, &tour, syllables);
    passdoku_text_board_free(board);

    struct buffer text = {0};
    buffer_add(&text, input.bytes, input.size);
    hide_and_reveal(context, buffer_string(&text), syllables, style);
    buffer_free(&text);
}
