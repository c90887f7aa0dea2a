/* A picture of a board, with its coordinates, and lines of text below it. */
#ifndef DRAW_CHESSBOARD_H
#define DRAW_CHESSBOARD_H

#include "draw/canvas.h"
#include "tour/chessboard.h"

enum { CAPTION_SIZE = 13, CAPTION_LINE = 21 };

struct point {
    double x, y;
};

struct plate {
    passdoku_board board;
    int side;           /* of a square */
    const char *legend; /* a line for which the caller has marks of its own */
    const char *notes;  /* lines, each with its line feed */

    /* Set by plate_open. */
    cairo_t *pen;
    struct point corner, caption;
};

/* Draws the empty board and the notes. The line at `caption` is left to the caller. */
void plate_open(struct plate *plate, struct buffer *out, enum picture_format format);

struct point plate_centre(const struct plate *plate, int square);

#endif
