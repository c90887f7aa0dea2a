#include "draw/chessboard.h"

#include <math.h>
#include <stdio.h>

#include "draw/text_run.h"

enum { MARGIN = 14, LABEL_SIZE = 12, LABEL_HEIGHT = 22, LABEL_WIDTH = 36, SMALLEST_CHECK = 8 };
enum { NOTES_WIDTH = 640 };
enum { LIGHT_SQUARE = 0xfbf9f4, DARK_SQUARE = 0xe6e0d2 };

struct point board_picture_centre(const struct board_picture *picture, int square)
{
    const int row = square / picture->board.columns, column = square % picture->board.columns;
    return (struct point){picture->corner.x + (column + 0.5) * picture->side,
                          picture->corner.y + (row + 0.5) * picture->side};
}

/* As in chess, a1 is dark. */
static void draw_squares(const struct board_picture *picture)
{
    const passdoku_board board = picture->board;
    const double side = picture->side;
    const struct rectangle all = {picture->corner.x, picture->corner.y, board.columns * side,
                                  board.rows * side};
    canvas_colour(picture->canvas, LIGHT_SQUARE);
    canvas_fill(picture->canvas, all);
    canvas_colour(picture->canvas, DARK_SQUARE);
    for (int row = 0; row < board.rows && side >= SMALLEST_CHECK; row++) {
        for (int column = (board.rows - 1 - row) % 2; column < board.columns; column += 2)
            cairo_rectangle(picture->canvas->cr, all.x + column * side, all.y + row * side, side,
                            side);
        cairo_fill(picture->canvas->cr);
    }
    canvas_frame(picture->canvas, all);
}

/* 1, 2, 5, 10, 20 and so on: the first that leaves room for a label. */
static int label_step(int side)
{
    for (int step = 1;; step *= 10)
        for (int times = 1; times <= 5; times += times == 2 ? 3 : 1)
            if (times * step * side >= LABEL_WIDTH)
                return times * step;
}

static void draw_labels(const struct board_picture *picture)
{
    const passdoku_board board = picture->board;
    const bool as_in_chess = has_chess_names(board);
    const int step = label_step(picture->side);
    char label[SQUARE_NAME_SIZE];
    canvas_font(picture->canvas, LABEL_SIZE, false);
    for (int line = step; line <= board.rows; line += step) {
        const int square = square_at(board, (struct coordinates){line, 1, as_in_chess});
        snprintf(label, sizeof label, as_in_chess ? "%d" : "r%d", line);
        canvas_ink_label(picture->canvas, picture->corner.x - 7,
                         board_picture_centre(picture, square).y, ALIGN_RIGHT, label);
    }
    for (int column = step; column <= board.columns; column += step) {
        snprintf(label, sizeof label, as_in_chess ? "%c" : "c%d",
                 as_in_chess ? 'a' + column - 1 : column);
        canvas_ink_label(picture->canvas, board_picture_centre(picture, column - 1).x,
                         picture->corner.y - LABEL_HEIGHT / 2.0, ALIGN_MIDDLE, label);
    }
}

void board_picture_open(struct board_picture *picture)
{
    const int width = picture->board.columns * picture->side,
              height = picture->board.rows * picture->side;
    const int left =
        MARGIN +
        (has_chess_names(picture->board) && picture->board.rows < 100 ? LABEL_HEIGHT : LABEL_WIDTH);
    const int top = MARGIN / 2 + LABEL_HEIGHT;
    picture->corner = (struct point){left, top};
    picture->caption = (struct point){left, top + height + CAPTION_LINE};

    struct text_run *run = text_run_new(picture->canvas, CAPTION_SIZE, false);
    const struct rectangle room = {left, picture->caption.y + CAPTION_LINE * 0.6,
                                   .width = MAX(width, NOTES_WIDTH)};
    const struct rectangle notes = /* with an empty line */
        text_run_measure_paragraph(run, room, ALIGN_LEFT, picture->notes);
    const int text_width = (int)fmax(notes.width, text_run_width(run, picture->legend));
    canvas_open(picture->canvas, left + MAX(width, text_width) + 2 * MARGIN,
                top + height + CAPTION_LINE + (int)notes.height + MARGIN / 2);
    draw_squares(picture);
    draw_labels(picture);
    canvas_colour(picture->canvas, INK);
    text_run_draw_paragraph(run, room, ALIGN_LEFT, picture->notes);
    text_run_free(run);
}
