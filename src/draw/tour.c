#include "draw/tour.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "draw/chessboard.h"
#include "draw/text_run.h"
#include "tour/formats/write.h"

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
static void draw_route(const struct plate *plate, const passdoku_tour *tour)
{
    cairo_t *pen = plate->pen;
    const int run = MIN(MAX(tour->count / SHADES, 1), MOST_IN_STROKE);
    cairo_set_line_width(pen, has_numbers(tour->board) ? 2 : plate->side / 7.0);
    cairo_set_line_join(pen, CAIRO_LINE_JOIN_BEVEL);
    for (int first = 0; first + 1 < tour->count; first += run) {
        for (int move = first; move <= MIN(first + run, tour->count - 1); move++) {
            const struct point point = plate_centre(plate, tour->squares[move]);
            cairo_line_to(pen, point.x, point.y);
        }
        pen_colour(pen, shade_of(tour, first));
        cairo_stroke(pen);
    }
    if (passdoku_tour_is_closed(tour)) {
        const struct point from = plate_centre(plate, tour_head(tour));
        const struct point to = plate_centre(plate, tour->squares[0]);
        pen_colour(pen, INK);
        cairo_set_dash(pen, (double[]){4, 3}, 2, 0);
        pen_line(pen, 2, from.x, from.y, to.x, to.y);
        cairo_set_dash(pen, NULL, 0, 0);
    }
}

static void draw_token(cairo_t *pen, struct point at, double radius, bool square, uint32_t fill,
                       uint32_t rim)
{
    if (square)
        cairo_rectangle(pen, at.x - 0.92 * radius, at.y - 0.92 * radius, 1.84 * radius,
                        1.84 * radius);
    else
        cairo_arc(pen, at.x, at.y, radius, 0, 2 * M_PI);
    pen_colour(pen, fill);
    cairo_fill_preserve(pen);
    pen_colour(pen, rim);
    cairo_set_line_width(pen, 1.2);
    cairo_stroke(pen);
}

/* The ends differ in shape too, for print without colour. */
static void draw_end(cairo_t *pen, struct point at, double radius, bool is_last)
{
    draw_token(pen, at, radius, is_last, is_last ? END : START, PAPER);
}

static void draw_numbers(const struct plate *plate, const passdoku_tour *tour)
{
    const double radius = plate->side == SMALL_SIDE ? 13 : 11.5;
    for (int move = 0; move < tour->count; move++) {
        const struct point at = plate_centre(plate, tour->squares[move]);
        const bool is_end = move == 0 || move == tour->count - 1;
        char number[12];
        const int digits = snprintf(number, sizeof number, "%d", move + 1);
        if (is_end)
            draw_end(plate->pen, at, 1.35 * radius, move > 0);
        else
            draw_token(plate->pen, at, radius, false, PAPER, shade_of(tour, move));
        pen_font(plate->pen, fmin(1.05, 2.75 / digits) * radius, is_end);
        pen_colour(plate->pen, is_end ? PAPER : INK);
        pen_letters(plate->pen, at.x, at.y, ALIGN_MIDDLE, number);
    }
}

/* Each half has spaces at its front, where its mark goes. */
static void draw_legend(const struct plate *plate, const char *start, const char *end)
{
    struct script *script = script_open(CAPTION_SIZE, false);
    struct point at = plate->caption;
    for (int is_last = 0; is_last < 2; is_last++) {
        draw_end(plate->pen, (struct point){at.x + 7, at.y}, 7.5, is_last);
        pen_colour(plate->pen, INK);
        script_write(script, plate->pen, at.x, at.y, ALIGN_LEFT, is_last ? end : start);
        at.x += script_width(script, start);
    }
    script_close(script);
}

void draw_tour(struct buffer *out, enum picture_format format, const passdoku_tour *tour,
               const char *notes)
{
    const passdoku_board board = tour->board;
    char start[64], end[128], legend[sizeof start + sizeof end];
    snprintf(start, sizeof start, "     start: 1, %s    ",
             square_name(board, tour->squares[0]).text);
    snprintf(end, sizeof end, u8"     end: %d, %s    %s tour of %d×%d", tour->count,
             square_name(board, tour_head(tour)).text,
             passdoku_tour_is_closed(tour) ? "closed" : "open", board.rows, board.columns);
    snprintf(legend, sizeof legend, "%s%s", start, end);

    struct plate plate = {board, square_side(board), legend, .notes = notes};
    plate_open(&plate, out, format);
    draw_route(&plate, tour);
    if (has_numbers(board)) {
        draw_numbers(&plate, tour);
    } else {
        const double radius = MIN(board.rows, board.columns) * plate.side / 150.0 + 7;
        draw_end(plate.pen, plate_centre(&plate, tour_head(tour)), 1.3 * radius, true);
        draw_end(plate.pen, plate_centre(&plate, tour->squares[0]), radius, false);
    }
    draw_legend(&plate, start, end);
    canvas_close(plate.pen, out);
}

/* The size at which the widest piece fits a square, but not under half the usual. */
static double piece_size(const passdoku_hidden_text *verse, int side)
{
    const double usual = 0.45 * side;
    struct script *script = script_open(usual, false);
    double widest = PIECE_SHARE * side;
    for (int i = 0; i < verse->pieces.count; i++)
        widest = fmax(widest, script_width(script, passdoku_hidden_text_piece(verse, i)));
    script_close(script);
    return usual * fmax(PIECE_SHARE * side / widest, 0.5);
}

/* One that is still too wide is shrunk on its own. */
static void draw_piece(const struct plate *plate, struct script *script, int square,
                       const char *piece)
{
    const struct point at = plate_centre(plate, square);
    const double room = PIECE_SHARE * plate->side;
    const double scale = room / fmax(script_width(script, piece), room);
    script_stamp(script, plate->pen, at.x, at.y, scale, piece);
}

void draw_verse(struct buffer *out, enum picture_format format, const passdoku_tour *tour,
                const passdoku_hidden_text *verse, const char *notes)
{
    struct plate plate = {tour->board, square_side(tour->board), PASSDOKU_HIDDEN_TEXT_NOTE,
                          .notes = notes};
    plate_open(&plate, out, format);
    struct script *script = script_open(CAPTION_SIZE, false);
    script_write(script, plate.pen, plate.caption.x, plate.caption.y, ALIGN_LEFT, plate.legend);
    script_close(script);

    /* Square by square, or the text could be copied out of a PDF in its order. */
    int *numbers = tour_numbers(tour);
    out->failed |= !numbers;
    script = script_open(piece_size(verse, plate.side), false);
    for (int square = 0; numbers && square < tour->count; square++) {
        const char *piece = passdoku_hidden_text_piece(verse, numbers[square] - 1);
        draw_piece(&plate, script, square, *piece == ' ' ? SHOWN_SPACE : piece);
    }
    free(numbers);
    script_close(script);
    canvas_close(plate.pen, out);
}
