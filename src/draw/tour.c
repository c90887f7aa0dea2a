/* Pictures of a tour, and of a text along one. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "draw/chessboard.h"
#include "draw/text_run.h"
#include "seed/key_settings.h"
#include "tour/formats/hidden_text.h"
#include "tour/formats/write.h"
#include "tour/recipe.h"
#include "tour/tour.h"

enum { MAX_DRAWN_SQUARES = 1000 * 1000, MAX_LETTERED_SIDE = 100 };
enum { SMALL_SIDE = 56, NUMBERED_SIDE = 40, LONGEST = 4000, PLAIN_LENGTH = 2000 };
enum { START = 0x0072b2, MIDWAY = 0x7b4fa3, END = 0xd55e00, SHADES = 64, MOST_IN_STROKE = 256 };

#define PIECE_SHARE 0.85 /* of a square's side */

static int longer_side(passdoku_board board)
{
    return MAX(board.rows, board.columns);
}

static bool has_numbers(passdoku_board board)
{
    return longer_side(board) * NUMBERED_SIDE <= LONGEST;
}

static int square_side(passdoku_board board)
{
    if (has_numbers(board))
        return longer_side(board) <= 12 ? SMALL_SIDE : NUMBERED_SIDE;
    return MAX(PLAIN_LENGTH / longer_side(board), LONGEST / MAX(longer_side(board), 1000));
}

static uint32_t shade_of(const passdoku_tour *tour, int move)
{
    const double share = 2.0 * move / MAX(tour->count - 1, 1);
    return share < 1 ? blend(START, MIDWAY, share) : blend(MIDWAY, END, share - 1);
}

/* In short strokes, since the time for one grows faster than its length. */
static void draw_route(const struct board_picture *picture, const passdoku_tour *tour)
{
    struct canvas *canvas = picture->canvas;
    const int run = MIN(MAX(tour->count / SHADES, 1), MOST_IN_STROKE);
    cairo_set_line_width(canvas->cr, has_numbers(tour->board) ? 2 : picture->side / 7.0);
    cairo_set_line_join(canvas->cr, CAIRO_LINE_JOIN_BEVEL);
    for (int first = 0; first + 1 < tour->count; first += run) {
        for (int move = first; move <= MIN(first + run, tour->count - 1); move++) {
            const struct point point = board_picture_centre(picture, tour->squares[move]);
            cairo_line_to(canvas->cr, point.x, point.y);
        }
        canvas_colour(canvas, shade_of(tour, first));
        cairo_stroke(canvas->cr);
    }
    if (passdoku_tour_is_closed(tour)) {
        const struct point from = board_picture_centre(picture, tour_head(tour));
        const struct point to = board_picture_centre(picture, tour->squares[0]);
        canvas_colour(canvas, INK);
        cairo_set_dash(canvas->cr, (double[]){4, 3}, 2, 0);
        canvas_line(canvas, 2, from.x, from.y, to.x, to.y);
        cairo_set_dash(canvas->cr, NULL, 0, 0);
    }
}

static void draw_marker(struct canvas *canvas, struct point at, double radius, bool square,
                        uint32_t fill, uint32_t rim)
{
    if (square)
        cairo_rectangle(canvas->cr, at.x - 0.92 * radius, at.y - 0.92 * radius, 1.84 * radius,
                        1.84 * radius);
    else
        cairo_arc(canvas->cr, at.x, at.y, radius, 0, 2 * M_PI);
    canvas_colour(canvas, fill);
    cairo_fill_preserve(canvas->cr);
    canvas_colour(canvas, rim);
    cairo_set_line_width(canvas->cr, 1.2);
    cairo_stroke(canvas->cr);
}

/* The ends differ in shape too, for print without colour. */
static void draw_end(struct canvas *canvas, struct point at, double radius, bool is_last)
{
    draw_marker(canvas, at, radius, is_last, is_last ? END : START, PAPER);
}

static void draw_numbers(const struct board_picture *picture, const passdoku_tour *tour)
{
    const double radius = picture->side == SMALL_SIDE ? 13 : 11.5;
    for (int move = 0; move < tour->count; move++) {
        const struct point at = board_picture_centre(picture, tour->squares[move]);
        const bool is_end = move == 0 || move == tour->count - 1;
        char number[12];
        const int digits = snprintf(number, sizeof number, "%d", move + 1);
        if (is_end)
            draw_end(picture->canvas, at, 1.35 * radius, move > 0);
        else
            draw_marker(picture->canvas, at, radius, false, PAPER, shade_of(tour, move));
        canvas_font(picture->canvas, fmin(1.05, 2.75 / digits) * radius, is_end);
        canvas_colour(picture->canvas, is_end ? PAPER : INK);
        canvas_label(picture->canvas, at.x, at.y, ALIGN_MIDDLE, number);
    }
}

/* Each half has spaces at its front, where its mark goes. */
static void draw_legend(const struct board_picture *picture, const char *start, const char *end)
{
    struct text_run *run = text_run_new(picture->canvas, CAPTION_SIZE, false);
    struct point at = picture->caption;
    for (int is_last = 0; is_last < 2; is_last++) {
        draw_end(picture->canvas, (struct point){at.x + 7, at.y}, 7.5, is_last);
        canvas_colour(picture->canvas, INK);
        text_run_draw(run, at.x, at.y, ALIGN_LEFT, is_last ? end : start);
        at.x += text_run_width(run, start);
    }
    text_run_free(run);
}

static void draw_tour(struct canvas *canvas, const passdoku_tour *tour, const char *notes)
{
    const passdoku_board board = tour->board;
    char start[64], end[128], legend[sizeof start + sizeof end];
    snprintf(start, sizeof start, "     start: 1, %s    ",
             square_name(board, tour->squares[0]).text);
    snprintf(end, sizeof end, u8"     end: %d, %s    %s tour of %d×%d", tour->count,
             square_name(board, tour_head(tour)).text,
             passdoku_tour_is_closed(tour) ? "closed" : "open", board.rows, board.columns);
    snprintf(legend, sizeof legend, "%s%s", start, end);

    struct board_picture picture = {canvas, board, square_side(board), legend, .notes = notes};
    board_picture_open(&picture);
    draw_route(&picture, tour);
    if (has_numbers(board)) {
        draw_numbers(&picture, tour);
    } else {
        const double radius = MIN(board.rows, board.columns) * picture.side / 150.0 + 7;
        draw_end(canvas, board_picture_centre(&picture, tour_head(tour)), 1.3 * radius, true);
        draw_end(canvas, board_picture_centre(&picture, tour->squares[0]), radius, false);
    }
    draw_legend(&picture, start, end);
}

/* The size at which the widest piece fits a square, but not under half the usual. */
static double piece_size(struct canvas *canvas, const passdoku_hidden_text *hidden, int side)
{
    const double usual = 0.45 * side;
    struct text_run *run = text_run_new(canvas, usual, false);
    double widest = PIECE_SHARE * side;
    for (int i = 0; i < hidden->pieces.count; i++)
        widest = fmax(widest, text_run_width(run, passdoku_hidden_text_piece(hidden, i)));
    text_run_free(run);
    return usual * fmax(PIECE_SHARE * side / widest, 0.5);
}

/* One that is still too wide is shrunk on its own. */
static void draw_piece(const struct board_picture *picture, struct text_run *run, int square,
                       const char *piece)
{
    const struct point at = board_picture_centre(picture, square);
    const double room = PIECE_SHARE * picture->side;
    const double scale = room / fmax(text_run_width(run, piece), room);
    text_run_draw_scaled(run, at.x, at.y, scale, piece);
}

/* Only the text, since the route is the answer. */
static void draw_hidden_text(struct canvas *canvas, const passdoku_tour *tour,
                             const passdoku_hidden_text *hidden, const char *notes)
{
    struct board_picture picture = {canvas, tour->board, square_side(tour->board),
                                    PASSDOKU_HIDDEN_TEXT_NOTE, .notes = notes};
    board_picture_open(&picture);
    struct text_run *run = text_run_new(canvas, CAPTION_SIZE, false);
    text_run_draw(run, picture.caption.x, picture.caption.y, ALIGN_LEFT, picture.legend);
    text_run_free(run);

    /* Square by square, or the text could be copied out of a PDF in its order. */
    int *numbers = tour_numbers(tour);
    if (!numbers)
        failure_set_no_memory(&canvas->failure);
    run = text_run_new(canvas, piece_size(canvas, hidden, picture.side), false);
    for (int square = 0; numbers && square < tour->count; square++) {
        const char *piece = passdoku_hidden_text_piece(hidden, numbers[square] - 1);
        draw_piece(&picture, run, square, *piece == ' ' ? SHOWN_SPACE : piece);
    }
    free(numbers);
    text_run_free(run);
}

static passdoku_status check_size(passdoku_context *context, passdoku_board board, bool hides_text)
{
    if (board_squares(board) > MAX_DRAWN_SQUARES)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "a picture holds up to %d squares; use a format of text", MAX_DRAWN_SQUARES);
    if (hides_text && longer_side(board) > MAX_LETTERED_SIDE)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "a picture of a text has up to %d rows and columns; use a format of text",
                    MAX_LETTERED_SIDE);
    return PASSDOKU_OK;
}

passdoku_status passdoku_draw_check_board(passdoku_context *context, passdoku_board board,
                                          bool hides_text)
{
    if (passdoku_board_check(context, board) || check_size(context, board, hides_text))
        return PASSDOKU_BAD_ARGUMENT;
    const passdoku_status status = passdoku_draw_check_text(context, NULL, "");
    return status ? status : check_label_font(context);
}

/* The lines that make a key's tour again. */
static void add_notes(struct buffer *notes, const passdoku_tour *tour,
                      const passdoku_key_settings *key_settings)
{
    if (!tour->recipe.number)
        return;
    char recipe[RECIPE_LINE_SIZE];
    tour_recipe_spell(recipe, &tour->recipe);
    write_recipe_lines(notes, key_settings ? key_settings : &(passdoku_key_settings){0}, recipe,
                       "");
}

passdoku_status passdoku_draw_tour(passdoku_context *context, passdoku_writer out,
                                   const passdoku_tour *tour, const passdoku_hidden_text *hidden,
                                   const passdoku_key_settings *key_settings,
                                   passdoku_picture_format format)
{
    if (check_picture_format(context, format) || check_size(context, tour->board, hidden) ||
        check_key_settings(context, key_settings) ||
        (key_settings && key_settings->salt && check_utf8(context, "the salt", key_settings->salt)))
        return PASSDOKU_BAD_ARGUMENT;
    passdoku_status status = hidden ? hidden_text_must_fit(context, hidden, tour)
                                    : passdoku_tour_check_whole(context, tour, false);
    if (status || (status = load_pango(context)))
        return status;

    struct buffer lines = {0};
    add_notes(&lines, tour, key_settings);
    const char *notes = buffer_string(&lines);
    struct canvas canvas = {.format = format};
    if (lines.failed)
        failure_set_no_memory(&canvas.failure);
    else if (hidden)
        draw_hidden_text(&canvas, tour, hidden, notes);
    else
        draw_tour(&canvas, tour, notes);
    buffer_free(&lines);
    return canvas_close(context, out, &canvas);
}
