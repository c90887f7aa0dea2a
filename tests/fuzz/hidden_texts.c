/*
 * The input as a board for `tour --reveal`, and as a text for `tour --hide`. A board that is
 * accepted has no more pieces than squares, and a text that is hidden reads back piece for piece.
 *
 * Three bytes choose --board, --syllables, and the format that is written.
 */
#include "fuzz/fuzz.h"
#include "tour/formats/json.h"
#include "tour/formats/write.h"

enum format { GRID, CSV, JSON, FORMATS };

static int squares[] = {0, 6, 8, 1, 7, 9, 2, 4, 10, 3, 5, 11};
static const struct route tour = {{3, 4}, squares, COUNT(squares)};

static passdoku_status read_board(passdoku_context *context, struct lettering *lettering,
                                  struct span text)
{
    struct page page;
    passdoku_status status = page_read(context, &page, span_reader(&text));
    if (!status)
        status = read_any_lettering(context, lettering, &page);
    MUST(!status || (status == PASSDOKU_BAD_ARGUMENT && *passdoku_message(context)));
    MUST(status || lettering->pieces.count <= board_squares(lettering->board));
    MUST(!page_has_line(&page) || strchr(page.line, '\n'));
    page_free(&page);
    return status;
}

static void write_board(struct buffer *text, const struct verse *verse, enum format format)
{
    json_t *object = json_object();
    if (format == GRID)
        write_tour_grid(text, &tour, verse);
    else if (format == CSV)
        write_tour_csv(text, &tour, verse);
    else
        write_tour_json(text, object, &tour, verse);
    json_decref(object);
}

static void hide_and_reveal(passdoku_context *context, const char *text, bool syllables,
                            enum format format)
{
    struct verse hidden = {0}, revealed = {0};
    struct lettering lettering = {0};
    struct buffer board = {0};
    if (verse_cut(context, &hidden, &(bool){0}, text, tour.count, syllables) == PASSDOKU_OK) {
        write_board(&board, &hidden, format);
        MUST(read_board(context, &lettering, buffer_span(&board)) == PASSDOKU_OK);
        MUST(board_must_be(context, lettering.board, tour.board) == PASSDOKU_OK);
        MUST(lettering_follow(context, &revealed, &lettering, &tour) == PASSDOKU_OK);
        MUST(buffers_agree(&hidden.text, &revealed.text));
    }
    verse_free(&hidden);
    verse_free(&revealed);
    verse_free(&lettering.pieces);
    buffer_free(&board);
}

void fuzz(passdoku_context *context, struct span input)
{
    static const struct chessboard boards[] = {{0, 0}, {3, 4}, {8, 8}};
    struct lettering lettering = {.board = boards[take_choice(&input, COUNT(boards))]};
    const bool syllables = take_choice(&input, 2);
    const enum format format = (enum format)take_choice(&input, FORMATS);
    struct buffer joined = {0}, text = {0};
    struct verse verse = {0};
    if (!read_board(context, &lettering, input) &&
        !board_must_be(context, lettering.board, tour.board) &&
        !lettering_follow(context, &verse, &lettering, &tour))
        verse_join(&joined, &verse, syllables);
    buffer_add(&text, input.bytes, input.size);
    hide_and_reveal(context, buffer_string(&text), syllables, format);
    verse_free(&lettering.pieces);
    verse_free(&verse);
    buffer_free(&joined);
    buffer_free(&text);
}
