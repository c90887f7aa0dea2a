/*
 * Two pieces that exchange their cells of one symbol both stay right. So a layout never has to be
 * solved, which at 16×16 no search could do in time. Trades then make new exchanges possible.
 */
#include "sudoku/generate/jigsaw.h"

#include "base/bits.h"

enum { DIRECTIONS = 4 };

/* Up, left, right or down; NO_CELL beyond the edge. */
static int neighbour(int n, int cell, int direction)
{
    switch (direction) {
    case 0:
        return cell >= n ? cell - n : NO_CELL;
    case 1:
        return cell % n > 0 ? cell - 1 : NO_CELL;
    case 2:
        return cell % n < n - 1 ? cell + 1 : NO_CELL;
    default:
        return cell + n < n * n ? cell + n : NO_CELL;
    }
}

static int piece_of(const struct trader *trader, int cell)
{
    return trader->regions[cell][ITS_TILE];
}

/* A piece has each symbol once, so a set of symbols can stand for a set of its cells. */
static bool is_good_piece(const struct trader *trader, int start)
{
    const int piece = piece_of(trader, start);
    uint64_t reached = 0, rows = 0, columns = 0;
    for (uint64_t waiting = bit(trader->symbol[start]); waiting; waiting &= ~reached) {
        const int cell = trader->holder[piece][lowest(waiting)];
        reached |= bit(lowest(waiting));
        rows |= bit(cell / trader->n);
        columns |= bit(cell % trader->n);
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const int next = neighbour(trader->n, cell, direction);
            if (next != NO_CELL && piece_of(trader, next) == piece)
                waiting |= bit(trader->symbol[next]);
        }
    }
    const bool rectangle = count_bits(rows) * count_bits(columns) == trader->n;
    return reached == first_bits(trader->n) && !rectangle;
}

static void exchange(struct trader *trader, int a, int b)
{
    const int of_a = piece_of(trader, a), of_b = piece_of(trader, b);
    trader->regions[a][ITS_TILE] = (uint16_t)of_b;
    trader->regions[b][ITS_TILE] = (uint16_t)of_a;
    trader->holder[of_b][trader->symbol[a]] = (uint16_t)a;
    trader->holder[of_a][trader->symbol[b]] = (uint16_t)b;
}

/* Regions are numbered as in a plain layout. */
static int box_number(const struct trader *trader, int piece)
{
    return piece - 2 * trader->n;
}

static bool is_home(const struct trader *trader, int cell, int piece)
{
    const int n = trader->n, h = trader->box.rows;
    return box_number(trader, piece) == cell / n / h * h + cell % n / trader->box.columns;
}

static void try_exchange(struct trader *trader, uint64_t fixed)
{
    const int cell = trader_any_cell(trader);
    const int next = neighbour(trader->n, cell, trader_below(trader, DIRECTIONS));
    if (next == NO_CELL)
        return;
    const int own = piece_of(trader, cell), other = piece_of(trader, next);
    if (own == other || fixed & (bit(box_number(trader, own)) | bit(box_number(trader, other))))
        return;
    const int partner = trader->holder[other][trader->symbol[cell]];
    /* Boxes have by far the most solutions, so a free walk would hardly leave them. */
    if (is_home(trader, cell, other) + is_home(trader, partner, own) >
        is_home(trader, cell, own) + is_home(trader, partner, other))
        return;
    exchange(trader, cell, partner);
    if (!is_good_piece(trader, partner) || !is_good_piece(trader, cell))
        exchange(trader, cell, partner);
}

void cut_jigsaw(uint16_t *pieces, struct trader *trader, uint64_t fixed, bool trades)
{
    for (int round = 0; round < 64 * trader->n; round++) {
        for (int i = 0; i < trader->n; i++)
            try_exchange(trader, fixed);
        if (trades)
            trade_round(trader);
    }
    for (int cell = 0; cell < trader->cells; cell++)
        pieces[cell] = (uint16_t)box_number(trader, piece_of(trader, cell));
}
