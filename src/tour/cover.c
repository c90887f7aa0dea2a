#include "tour/cover.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "platform/crypto.h"

enum {
    DETOUR_REACH = 64, /* the squares from which a detour's search goes on */
    SLACK = 8          /* so that a word can be read at any square */
};

bool cover_new(struct cover *cover, passdoku_board board)
{
    const size_t squares = (size_t)board_squares(board);
    *cover = (struct cover){
        .board = board,
        .squares = board_squares(board),
        .wants = malloc(squares),
        .links = calloc(squares + SLACK, 1),
        .loose = calloc(squares + SLACK, 1),
        .way_back = calloc(squares, 1),
        .queue = malloc((squares / 2 + 1) * sizeof *cover->queue),
    };
    if (!cover->wants || !cover->links || !cover->loose || !cover->way_back || !cover->queue)
        return false;
    for (int move = 0; move < MOVES; move++)
        cover->offset[move] = move_offset(board, move);
    moves_fill(cover->loose, board);
    memset(cover->wants, 2, squares);
    return true;
}

void cover_leave_out(struct cover *cover, int square)
{
    moves_toggle_square(cover->loose, cover->board, square);
    cover->loose[square] = cover->wants[square] = 0;
}

void cover_free(struct cover *cover)
{
    free(cover->wants);
    wipe_and_free(cover->links, (size_t)cover->squares);
    free(cover->loose);
    free(cover->way_back);
    free(cover->queue);
}

/* Roget's diamonds and squares: four loops of four squares in each 4x4 block. */
static uint8_t pattern_at(int row, int column)
{
    const passdoku_board block = {4, 4};
    const int square = 4 * row + column;
    return only(move_between(block, square, 4 * (row ^ 1) + (column ^ 2))) |
           only(move_between(block, square, 4 * (row ^ 2) + (column ^ 1)));
}

void cover_lay(struct cover *cover)
{
    const int columns = cover->board.columns;
    uint8_t *links = cover->links, pattern[4][4];
    for (int i = 0; i < 16; i++)
        pattern[i / 4][i % 4] = pattern_at(i / 4, i % 4);
    for (int row = 0, square = 0; row < cover->board.rows; row++)
        for (int column = 0; column < columns; column++, square++)
            links[square] = pattern[row & 3][column & 3] & cover->loose[square];

    const uint8_t *end = cover->wants, *last = cover->wants + cover->squares;
    for (; (end = memchr(end, 1, (size_t)(last - end))); end++)
        for (const int square = (int)(end - cover->wants); links[square];)
            cover_toggle(cover, square, lowest(links[square]));
}

/*
 * A chain is a walk whose moves are unlinked and linked by turns. Toggling them all leaves each
 * square on the way with as many links as before. Chains are sought breadth first, and `way_back`
 * has the move that leads back from each square that was reached.
 */
struct chain_search {
    struct cover *cover;
    int from;
    bool round; /* the chain is to end at `from`, and not at a square that lacks a link */
    int queued;
};

/* The square that a move leads to, unless it was reached before. */
static int reach(const struct chain_search *search, int square, int move)
{
    const int next = square + search->cover->offset[move];
    if (search->cover->way_back[next] || (next == search->from && !search->round))
        return NO_SQUARE;
    search->cover->way_back[next] = only(reverse_of(move));
    return next;
}

/* Goes on by two moves. Returns the square at which a chain ends, if one does. */
static int advance(struct chain_search *search, int square, uint8_t among)
{
    struct cover *cover = search->cover;
    for (uint64_t moves = among & cover->loose[square] & ~cover->links[square]; moves;) {
        const int giver = reach(search, square, take_lowest(&moves));
        if (giver == NO_SQUARE)
            continue;
        if (!search->round && lacks_link(cover, giver))
            return giver;
        for (uint64_t links = cover->loose[giver] & cover->links[giver]; links;) {
            const int taker = reach(search, giver, take_lowest(&links));
            if (taker == search->from)
                return taker;
            if (taker != NO_SQUARE)
                cover->queue[search->queued++] = taker;
        }
    }
    return NO_SQUARE;
}

/* Each square that was reached is in the queue, or a move from one that the search went on from. */
static void forget(const struct chain_search *search, int taken)
{
    struct cover *cover = search->cover;
    for (int i = 0; i < search->queued; i++) {
        const int square = cover->queue[i];
        cover->way_back[square] = 0;
        for (uint64_t moves = i < taken ? cover->loose[square] : 0; moves;)
            cover->way_back[square + cover->offset[take_lowest(&moves)]] = 0;
    }
}

static bool toggle_chain(struct chain_search search, uint8_t first_moves, int most)
{
    struct cover *cover = search.cover;
    cover->queue[search.queued++] = search.from;
    int taken = 0, end = NO_SQUARE;
    for (; end == NO_SQUARE && taken < MIN(search.queued, most); taken++)
        end = advance(&search, cover->queue[taken], taken ? ALL_MOVES : first_moves);
    for (int square = end; square != NO_SQUARE;) {
        const int move = lowest(cover->way_back[square]);
        cover_toggle(cover, square, move);
        if ((square += cover->offset[move]) == search.from)
            break;
    }
    forget(&search, taken);
    return end != NO_SQUARE;
}

bool cover_mend(struct cover *cover, int colour)
{
    const passdoku_board board = cover->board;
    for (int row = 0; row < board.rows; row++)
        for (int column = (row + colour) % 2; column < board.columns; column += 2) {
            const int square = row * board.columns + column;
            while (lacks_link(cover, square))
                if (!toggle_chain((struct chain_search){cover, .from = square}, ALL_MOVES, INT_MAX))
                    return false;
        }
    return true;
}

bool cover_detour(struct cover *cover, int square, int move)
{
    return toggle_chain((struct chain_search){cover, square, .round = true}, only(move),
                        DETOUR_REACH);
}

void cover_walk(const struct cover *cover, int *squares, int start, int count)
{
    unsigned behind = 0;
    squares[0] = start;
    for (int i = 1; i < count; i++) {
        const int move = lowest(cover->links[start] ^ behind);
        squares[i] = start += cover->offset[move];
        behind = only(reverse_of(move));
    }
}
