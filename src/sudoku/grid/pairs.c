#include "sudoku/grid/pairs.h"

#include <stdlib.h>

bool pair_allows(const struct pair *pair, int a, int b)
{
    const bool white = abs(a - b) == 1, black = a == 2 * b || b == 2 * a;
    switch (pair->constraint.kind) {
    case PASSDOKU_THERMO:
    case PASSDOKU_LESS:
        return a < b;
    case PASSDOKU_WHISPER:
        return 2 * abs(a - b) >= pair->symbols;
    case PASSDOKU_RENBAN:
        return a != b && abs(a - b) < pair->constraint.count;
    case PASSDOKU_WHITE:
        return white;
    case PASSDOKU_BLACK:
        return black;
    case PASSDOKU_X:
        return a + b == 10;
    case PASSDOKU_V:
        return a + b == 5;
    case PASSDOKU_NONCONSECUTIVE:
        return !white;
    case PASSDOKU_ALL_DOTS:
        return !white && !black;
    case PASSDOKU_ALL_XV:
        return a + b != 10 && a + b != 5;
    default:
        return a != b;
    }
}

uint64_t pair_partners(const struct pair *pair, int from, int symbol)
{
    uint64_t partners = 0;
    for (int other = 0; other < pair->symbols; other++)
        if (pair_allows(pair, (from ? other : symbol) + 1, (from ? symbol : other) + 1))
            partners |= bit(other);
    return partners;
}

uint64_t allowed_symbols(passdoku_constraint constraint)
{
    const uint64_t odd = UINT64_MAX / 3;
    return constraint.kind == PASSDOKU_ODD    ? odd
           : constraint.kind == PASSDOKU_EVEN ? ~odd
                                              : UINT64_MAX;
}

/* Moves that lead to a later cell, so that each pair comes once. */
static const struct move {
    int rows, columns;
} moves[] = {{0, 1}, {1, 0}, {1, -1}, {1, 1}, {1, -2}, {1, 2}, {2, -1}, {2, 1}};
enum { NEIGHBOURS = 0x03, KING = 0x0F, KNIGHT = 0xF0 }; /* sets of those */

static int cell_after(const passdoku_layout *layout, int cell, int move)
{
    const struct place from = layout->place[cell];
    return layout_cell_at(layout, from.layer, from.row + moves[move].rows,
                          from.column + moves[move].columns);
}

/* Gives each cell the moves to a neighbour with which it shares a constraint of these kinds. */
static void find_marked(uint8_t *marked, const passdoku_puzzle *puzzle, uint64_t kinds)
{
    memset(marked, 0, (size_t)puzzle->layout->cells);
    for (passdoku_constraint each = {0}; kinds && constraints_next(puzzle->constraints, &each);) {
        if (!(kinds & bit((int)each.kind)))
            continue;
        const int first = MIN(each.cells[0], each.cells[1]);
        for (uint64_t left = NEIGHBOURS; left;) {
            const int move = take_lowest(&left);
            if (cell_after(puzzle->layout, first, move) == MAX(each.cells[0], each.cells[1]))
                marked[first] |= (uint8_t)bit(move);
        }
    }
}

static void visit_whole_grid(const passdoku_puzzle *puzzle, passdoku_constraint constraint,
                             pair_visitor *visit, void *user)
{
    const passdoku_constraint_kind kind = constraint.kind;
    const uint64_t reach = kind == PASSDOKU_ANTIKNIGHT ? KNIGHT
                           : kind == PASSDOKU_ANTIKING ? KING
                                                       : NEIGHBOURS;
    uint8_t marked[MAX_CELLS];
    find_marked(marked, puzzle,
                kind == PASSDOKU_ALL_DOTS ? KIND(WHITE) | KIND(BLACK)
                : kind == PASSDOKU_ALL_XV ? KIND(X) | KIND(V)
                                          : 0);
    for (int cell = 0; cell < puzzle->layout->cells; cell++)
        for (uint64_t left = reach & ~(uint64_t)marked[cell]; left;) {
            const int other = cell_after(puzzle->layout, cell, take_lowest(&left));
            if (other != NO_CELL)
                visit(user, &(struct pair){constraint, puzzle->layout->symbols, {cell, other}});
        }
}

void visit_pairs_of(const passdoku_puzzle *puzzle, passdoku_constraint constraint,
                    pair_visitor *visit, void *user)
{
    const passdoku_constraint_kind kind = constraint.kind;
    const enum arity arity = constraint_kinds[kind].arity;
    const int *cells = constraint.cells, n = puzzle->layout->symbols;
    if (arity == NO_CELLS)
        visit_whole_grid(puzzle, constraint, visit, user);
    else if (kind == PASSDOKU_CAGE || kind == PASSDOKU_RENBAN)
        for (int second = 1; second < constraint.count; second++)
            for (int first = 0; first < second; first++)
                visit(user, &(struct pair){constraint, n, {cells[first], cells[second]}});
    else if (arity == TWO_CELLS || kind == PASSDOKU_THERMO || kind == PASSDOKU_WHISPER)
        for (int second = 1; second < constraint.count; second++)
            visit(user, &(struct pair){constraint, n, {cells[second - 1], cells[second]}});
}

void visit_pairs(const passdoku_puzzle *puzzle, uint64_t kinds, pair_visitor *visit, void *user)
{
    for (passdoku_constraint each = {0}; constraints_next(puzzle->constraints, &each);) {
        if (kinds & bit((int)each.kind))
            visit_pairs_of(puzzle, each, visit, user);
        if (!each.count) /* a rule of the whole grid says nothing new the second time */
            kinds &= ~bit((int)each.kind);
    }
}
