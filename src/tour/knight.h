/* The knight's eight moves, in the order of the squares that they lead to. A set is one byte. */
#ifndef TOUR_KNIGHT_H
#define TOUR_KNIGHT_H

#include "base/bits.h"
#include "tour/chessboard.h"

/*
 *   . 0 . 1 .
 *   2 . . . 3
 *   . . N . .
 *   4 . . . 5
 *   . 6 . 7 .
 */
enum { MOVES = PASSDOKU_KNIGHT_MOVES, FIRST_DOWN = 4, ALL_MOVES = 0xff, NO_MOVE = -1 };

extern const int move_rows[MOVES], move_columns[MOVES];

static inline int reverse_of(int move)
{
    return MOVES - 1 - move;
}

static inline uint8_t only(int move)
{
    return (uint8_t)(1 << move);
}

/* What a move adds to a square's number. */
static inline int move_offset(passdoku_board board, int move)
{
    return move_rows[move] * board.columns + move_columns[move];
}

/* NO_MOVE if there is none. */
int move_between(passdoku_board board, int from, int to);

/* The set of those that stay on the board. */
uint8_t moves_from(passdoku_board board, int square);

/* Writes that set for each square. */
void moves_fill(uint8_t *moves, passdoku_board board);

/* Takes the moves to a square out of those sets, or puts them back. Its own set stays. */
void moves_toggle_square(uint8_t *moves, passdoku_board board, int square);

#endif
