#include "tour/builder.h"

#include <stdlib.h>
#include <string.h>

#include "tour/exist.h"
#include "tour/rhombus.h"
#include "tour/strands.h"

enum { ATTEMPTS = 10000, NEAR = 4, SWEEPS = 16, RIM = 2, ROUNDS = 100 };

static int draw_start(const struct tour_builder *builder)
{
    for (;;) {
        const int square =
            (int)stream_below(builder->stream, (uint32_t)board_squares(builder->board));
        if (may_start(builder->board, square))
            return square;
    }
}

static bool is_near(passdoku_board board, int one, int other)
{
    return abs(one / board.columns - other / board.columns) <= NEAR &&
           abs(one % board.columns - other % board.columns) <= NEAR;
}

/*
 * A tour read backwards is a tour, so it ends where one may start. Some starts on narrow boards
 * allow only an end close by, so every second attempt looks there.
 */
static int draw_end(const struct tour_builder *builder)
{
    const passdoku_board board = builder->board;
    for (;;) {
        const int square = draw_start(builder);
        if (square != builder->start &&
            square_colour(board, square) == last_colour(board, builder->start) &&
            (builder->attempts % 2 || is_near(board, square, builder->start)))
            return square;
    }
}

static bool toss(void *stream, int top, int bottom)
{
    (void)top, (void)bottom;
    return stream_word(stream) % 2;
}

/* Few rhombuses fit near the edge, and on a board three wide hardly any. */
static void stir_rim(struct cover *cover, struct stream *stream)
{
    const passdoku_board board = cover->board;
    for (int row = 0; row < board.rows; row++)
        for (int column = 0; column < board.columns; column++) {
            if (column == RIM && row >= RIM && row < board.rows - RIM)
                column = MAX(column, board.columns - RIM);
            const int square = row * board.columns + column;
            const int move = (int)stream_below(stream, MOVES);
            if (cover->loose[square] & ~cover->links[square] & only(move))
                cover_detour(cover, square, move);
        }
}

static passdoku_status stir(const struct tour_builder *builder, struct cover *cover)
{
    passdoku_status status = PASSDOKU_OK;
    for (int sweep = 0; sweep < SWEEPS && !status; sweep++) {
        cover_sweep(cover, toss, builder->stream);
        stir_rim(cover, builder->stream);
        status = context_progress(builder->context, 0, 0);
    }
    return status;
}

/* PASSDOKU_NOT_FOUND, with no message, if another attempt may do better. */
static passdoku_status attempt(struct tour_builder *builder, struct strands *strands)
{
    struct cover *cover = strands->cover;
    memset(cover->wants, 2, (size_t)cover->squares);
    if (!builder->closed)
        cover->wants[builder->start] = cover->wants[draw_end(builder)] = 1;
    cover_lay(cover);
    if (!cover_mend(cover, 0))
        return PASSDOKU_NOT_FOUND;

    passdoku_status status = builder->stirred ? stir(builder, cover) : PASSDOKU_OK;
    int *rounds = &builder->rounds;
    for (*rounds = 1; !status && !strands_join(strands); ++*rounds) {
        if (*rounds == ROUNDS)
            return PASSDOKU_NOT_FOUND;
        strands_draw_gaps(strands, builder->stream, builder->start);
        strands_take_detours(strands);
        status = context_progress(builder->context, 0, 0);
    }
    return status;
}

static passdoku_status attempts(struct tour_builder *builder, struct strands *strands)
{
    while (++builder->attempts <= ATTEMPTS) {
        const passdoku_status status = attempt(builder, strands);
        if (status != PASSDOKU_NOT_FOUND)
            return status;
    }
    return FAIL(builder->context, PASSDOKU_NOT_FOUND, "%d attempts gave no tour", ATTEMPTS);
}

passdoku_status build_tour(struct tour_builder *builder, int *squares)
{
    if (builder->start == NO_SQUARE)
        builder->start = draw_start(builder);
    squares[0] = builder->start;
    if (board_squares(builder->board) == 1)
        return PASSDOKU_OK;

    struct cover cover;
    struct strands strands = {0};
    const bool ready = cover_new(&cover, builder->board) && strands_new(&strands, &cover);
    const passdoku_status status =
        ready ? attempts(builder, &strands) : FAIL_NO_MEMORY(builder->context);
    if (!status)
        cover_walk(&cover, squares, builder->start, cover.squares);
    strands_free(&strands);
    cover_free(&cover);
    return status;
}
