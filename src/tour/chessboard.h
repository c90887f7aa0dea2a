/* A board of any size, and the names of its squares, which are numbered row by row from the top. */
#ifndef TOUR_CHESSBOARD_H
#define TOUR_CHESSBOARD_H

#include "base/context.h"

enum { MAX_BOARD_SIDE = 2000, MAX_SQUARES = MAX_BOARD_SIDE * MAX_BOARD_SIDE, NO_SQUARE = -1 };

enum { SMALLEST_TOUR = 12 }; /* squares, but for the board of one */

struct chessboard {
    int rows, columns;
};

#define USUAL_BOARD ((struct chessboard){8, 8})

static inline int board_squares(struct chessboard board)
{
    return board.rows * board.columns;
}

static inline bool is_on_board(struct chessboard board, int row, int column)
{
    return row >= 0 && row < board.rows && column >= 0 && column < board.columns;
}

/* 0 for the colour of the top left corner, and 1 for the other. */
static inline int square_colour(struct chessboard board, int square)
{
    return (square / board.columns + square % board.columns) % 2;
}

/* That of the square on which a tour from `start` ends. */
static inline int last_colour(struct chessboard board, int start)
{
    return (square_colour(board, start) + board_squares(board) - 1) % 2;
}

/* Reads "5x6", or "8" for 8x8. The sides may be beyond the limits. */
bool scan_chessboard(const char **text, struct chessboard *board);

passdoku_status chessboard_check(passdoku_context *context, struct chessboard board);

/* Fails as PASSDOKU_NO_TOUR unless `expected` is that board or {0}. */
passdoku_status board_must_be(passdoku_context *context, struct chessboard board,
                              struct chessboard expected);

/* A square as it was written, from 1. It need not be on any board. */
struct address {
    int line, column;
    bool is_chess; /* as in "e4", where lines count from the bottom, and not "r5c5" */
};

enum { SQUARE_NAME_SIZE = 24, MAX_CHESS_COLUMNS = 26 };

struct square_name {
    char text[SQUARE_NAME_SIZE];
};

static inline bool has_chess_names(struct chessboard board)
{
    return board.columns <= MAX_CHESS_COLUMNS;
}

bool scan_address(const char **text, struct address *address);
struct square_name address_name(struct address address);

/* NO_SQUARE if it is off the board. */
int square_at(struct chessboard board, struct address address);

struct address address_of(struct chessboard board, int square, bool as_in_chess);

/* As in chess, if the letters suffice. */
struct square_name square_name(struct chessboard board, int square);

#endif
