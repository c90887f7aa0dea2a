/* A board of any size, and the names of its squares, which are numbered row by row from the top. */
#ifndef TOUR_CHESSBOARD_H
#define TOUR_CHESSBOARD_H

#include "base/context.h"
#include "passdoku/tour.h"

enum {
    MAX_BOARD_SIDE = PASSDOKU_MAX_BOARD_SIDE,
    MAX_SQUARES = MAX_BOARD_SIDE * MAX_BOARD_SIDE,
    SMALLEST_TOUR = 12, /* squares, but for the board of one */
    NO_SQUARE = PASSDOKU_NO_SQUARE
};

#define DEFAULT_BOARD ((passdoku_board){8, 8})

static inline int board_squares(passdoku_board board)
{
    return board.rows * board.columns;
}

static inline bool is_on_board(passdoku_board board, int row, int column)
{
    return row >= 0 && row < board.rows && column >= 0 && column < board.columns;
}

/* 0 for the colour of the top left corner, and 1 for the other. */
static inline int square_colour(passdoku_board board, int square)
{
    return (square / board.columns + square % board.columns) % 2;
}

/* That of the square on which a tour from `start` ends. */
static inline int last_colour(passdoku_board board, int start)
{
    return (square_colour(board, start) + board_squares(board) - 1) % 2;
}

/* Reads "5x6", or "8" for 8x8. The sides may be beyond the limits. */
bool scan_board(const char **text, passdoku_board *board);

static inline bool board_is_valid(passdoku_board board)
{
    return MIN(board.rows, board.columns) >= 1 && MAX(board.rows, board.columns) <= MAX_BOARD_SIDE;
}

/* Fails as PASSDOKU_NO_TOUR unless `expected` is that board or {0}. */
passdoku_status board_must_be(passdoku_context *context, passdoku_board board,
                              passdoku_board expected);

/* A square as it was written, from 1. It need not be on any board. */
struct coordinates {
    int line, column;
    bool is_chess; /* as in "e4", where lines count from the bottom, and not "r5c5" */
};

enum { SQUARE_NAME_SIZE = PASSDOKU_SQUARE_NAME_SIZE, MAX_CHESS_COLUMNS = 26 };

struct square_name {
    char text[SQUARE_NAME_SIZE];
};

static inline bool has_chess_names(passdoku_board board)
{
    return board.columns <= MAX_CHESS_COLUMNS;
}

bool scan_coordinates(const char **text, struct coordinates *coordinates);
struct square_name coordinates_name(struct coordinates coordinates);

/* NO_SQUARE if it is off the board. */
int square_at(passdoku_board board, struct coordinates coordinates);

struct coordinates coordinates_of(passdoku_board board, int square, bool as_in_chess);

/* As in chess, if the letters suffice. */
struct square_name square_name(passdoku_board board, int square);

#endif
