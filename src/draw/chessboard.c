#include "draw/chessboard.h"

#include <math.h>
#include <stdio.h>

#include "draw/text_run.h"

enum { MARGIN = 14, LABEL_SIZE = 12, LABEL_HEIGHT = 22, LABEL_WIDTH = 36, SMALLEST_CHECK = 8 };
enum { NOTES_WIDTH = 640 };
enum { LIGHT_SQUARE = 0xfbf9f4, DARK_SQUARE = 0xe6e0d2 };

struct point plate_centre(const struct plate *plate, int square)
{
    const int row = square / plate->board.columns, column = square % plate->board.columns;
    return (struct point){plate->corner.x + (column + 0.5) * plate->side,
                          plate->corner.y + (row + 0.5) * plate->side};
}

/* As in chess, a1 is dark. */
static void draw_squares(const struct plate *plate)
{
    const passdoku_board board = plate->board;
    const double side = plate->side;
    const struct rectangle all = {plate->corner.x, plate->corner.y, board.columns * side,
                                  board.rows * side};
    pen_colour(plate->pen, LIGHT_SQUARE);
    pen_fill(plate->pen, all);
    pen_colour(plate->pen, DARK_SQUARE);
    for (int row = 0; row < board.rows && side >= SMALLEST_CHECK; row++) {
        for (int column = (board.rows - 1 - row) % 2; column < board.columns; column += 2)
            cairo_rectangle(plate->pen, all.x + column * side, all.y + row * side, side, side);
        cairo_fill(plate->pen);
    }
    pen_frame(plate->pen, all);
}

/* 1, 2, 5, 10, 20 and so on: the first that leaves room for a label. */
static int label_step(int side)
{
    for (int step = 1;; step *= 10)
        for (int times = 1; times <= 5; times += times == 2 ? 3 : 1)
            if (times * step * side >= LABEL_WIDTH)
                return times * step;
}

static void draw_labels(const struct plate *plate)
{
    const passdoku_board board = plate->board;
    const bool as_in_chess = has_chess_names(board);
    const int step = label_step(plate->side);
    char label[SQUARE_NAME_SIZE];
    pen_font(plate->pen, LABEL_SIZE, false);
    for (int line = step; line <= board.rows; line += step) {
        const int square = square_at(board, (struct coordinates){line, 1, as_in_chess});
        snprintf(label, sizeof label, as_in_chess ? "%d" : "r%d", line);
        pen_text(plate->pen, plate->corner.x - 7, plate_centre(plate, square).y, ALIGN_RIGHT,
                 label);
    }
    for (int column = step; column <= board.columns; column += step) {
        snprintf(label, sizeof label, as_in_chess ? "%c" : "c%d",
                 as_in_chess ? 'a' + column - 1 : column);
        pen_text(plate->pen, plate_centre(plate, column - 1).x,
                 plate->corner.y - LABEL_HEIGHT / 2.0, ALIGN_MIDDLE, label);
    }
}

/* Measures the notes, and writes them if there is a pen yet. */
static struct point set_notes(const struct plate *plate)
{
    struct script *script = script_open(CAPTION_SIZE, false);
    const struct rectangle room = {plate->caption.x, plate->caption.y + CAPTION_LINE * 0.6,
                                   .width = MAX(plate->board.columns * plate->side, NOTES_WIDTH)};
    const struct rectangle notes = script_paragraph(script, plate->pen, room, ALIGN_LEFT,
                                                    plate->notes); /* with an empty line */
    const struct point size = {fmax(notes.width, script_width(script, plate->legend)),
                               notes.height};
    script_close(script);
    return size;
}

void plate_open(struct plate *plate, struct buffer *out, enum picture_format format)
{
    const int width = plate->board.columns * plate->side, height = plate->board.rows * plate->side;
    const int left =
        MARGIN +
        (has_chess_names(plate->board) && plate->board.rows < 100 ? LABEL_HEIGHT : LABEL_WIDTH);
    const int top = MARGIN / 2 + LABEL_HEIGHT;
    plate->corner = (struct point){left, top};
    plate->caption = (struct point){left, top + height + CAPTION_LINE};
    plate->pen = NULL;
    const struct point notes = set_notes(plate);
    plate->pen = canvas_open(out, format, left + MAX(width, (int)notes.x) + 2 * MARGIN,
                             top + height + CAPTION_LINE + (int)notes.y + MARGIN / 2);
    draw_squares(plate);
    draw_labels(plate);
    pen_colour(plate->pen, INK);
    set_notes(plate);
}
