#include "tour/knight.h"

#include <string.h>

const int move_rows[MOVES] = {-2, -2, -1, -1, 1, 1, 2, 2};
const int move_columns[MOVES] = {-1, 1, -2, 2, -2, 2, -1, 1};

uint8_t moves_from(passdoku_board board, int square)
{
    const int row = square / board.columns, column = square % board.columns;
    uint8_t moves = 0;
    for (int move = 0; move < MOVES; move++)
        if (is_on_board(board, row + move_rows[move], column + move_columns[move]))
            moves |= only(move);
    return moves;
}

int move_between(passdoku_board board, int from, int to)
{
    const int rows = to / board.columns - from / board.columns;
    const int columns = to % board.columns - from % board.columns;
    for (int move = 0; move < MOVES; move++)
        if (move_rows[move] == rows && move_columns[move] == columns)
            return move;
    return NO_MOVE;
}

void moves_fill(uint8_t *moves, passdoku_board board)
{
    for (int row = 0, square = 0; row < board.rows; row++, square += board.columns)
        if (row > 2 && row < board.rows - 2) /* like the row above */
            memcpy(moves + square, moves + square - board.columns, (size_t)board.columns);
        else
            for (int column = 0; column < board.columns; column++)
                moves[square + column] = moves_from(board, square + column);
}

void moves_toggle_square(uint8_t *moves, passdoku_board board, int square)
{
    for (uint64_t left = moves[square]; left;) {
        const int move = take_lowest(&left);
        moves[square + move_offset(board, move)] ^= only(reverse_of(move));
    }
}
