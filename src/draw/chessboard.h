/* A picture of a board, with its coordinates, and lines of text below it. */
#ifndef DRAW_CHESSBOARD_H
#define DRAW_CHESSBOARD_H

#include "draw/canvas.h"
#include "draw/point.h"
#include "tour/chessboard.h"

enum { CAPTION_SIZE = 13, CAPTION_LINE = 21 };

struct board_picture {
    struct canvas *canvas;
    passdoku_board board;
    int side;           /* of a square */
    const char *legend; /* a line for which the caller has marks of its own */
    const char *notes;  /* lines, each with its line feed */

    /* Set by board_picture_open. */
    struct point corner, caption;
};

/* Draws the empty board and the notes. The line at `caption` is left to the caller. */
void board_picture_open(struct board_picture *picture);

struct point board_picture_centre(const struct board_picture *picture, int square);

#endif
