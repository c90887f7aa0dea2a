/*
 * Whatever finishes a route is a cover of the squares that are left, so if there is no cover, there
 * is no tour. If there is one but its strands resist joining, take the strand with the fewest gaps.
 * A tour must link one of those: so either the first, or not that but the second, and so on. Each
 * case is the same question again, with fewer loose moves.
 *
 * The end of an open tour is left free. Its colour is offered one link more than the other can
 * give, and the square that goes without is the end.
 */
#include <limits.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "tour/completion.h"
#include "tour/strands.h"

enum {
    WORK = 1 << 26,     /* before giving up, in passes over one square, */
    FEWEST_PASSES = 60, /* but at least so many over the board */
    MOST_DEPTH = 1000,
    FIRST_PATIENCE = 6 /* rounds that may go by without a gain, before there are cases */
};

struct inquiry {
    passdoku_context *context;
    passdoku_status status;
    struct cover cover;
    struct strands strands;
    struct stream stream;
    int head, scarce_colour;
    int passes; /* that are left */
};

struct gap {
    int square, move;
};

static bool may_go_on(struct inquiry *inquiry)
{
    if (!inquiry->status)
        inquiry->status = context_progress(inquiry->context, 0, 0);
    return !inquiry->status && inquiry->passes-- > 0;
}

static bool join_while_it_gains(struct inquiry *inquiry, int patience)
{
    struct strands *strands = &inquiry->strands;
    for (int fewest = INT_MAX, idle = 0; !strands_join(strands);) {
        idle = strands->count < fewest ? 0 : idle + 1;
        fewest = MIN(fewest, strands->count);
        if (idle >= patience || !may_go_on(inquiry))
            return false;
        strands_draw_gaps(strands, &inquiry->stream, inquiry->head);
        strands_take_detours(strands);
    }
    return true;
}

static void toggle_loose(struct cover *cover, struct gap gap)
{
    cover->loose[gap.square] ^= only(gap.move);
    cover->loose[gap.square + cover->step[gap.move]] ^= only(reverse_of(gap.move));
}

static bool make_room(struct cover *cover, int square)
{
    const uint8_t spare = cover->links[square] & cover->loose[square];
    if (!lacks_link(cover, square) && spare)
        cover_toggle(cover, square, lowest(spare));
    return lacks_link(cover, square);
}

static bool is_linked(const struct cover *cover, struct gap gap)
{
    return cover->links[gap.square] & only(gap.move);
}

static bool force_link(struct cover *cover, struct gap gap)
{
    if (!is_linked(cover, gap) && make_room(cover, gap.square) &&
        make_room(cover, gap.square + cover->step[gap.move]))
        cover_toggle(cover, gap.square, gap.move);
    return is_linked(cover, gap);
}

static void list_fewest_gaps(struct buffer *gaps, struct inquiry *inquiry)
{
    struct strands *strands = &inquiry->strands;
    const struct cover *cover = &inquiry->cover;
    strands_draw_gaps(strands, &inquiry->stream, NO_SQUARE);
    int best = 1;
    for (int label = 2; label <= strands->labels; label++)
        if (strands->list[label].parent == label &&
            strands->list[label].gaps < strands->list[best].gaps)
            best = label;
    for (int square = 0; square < cover->squares; square++)
        for (uint64_t moves = strand_of(strands, square) == best ? cover->loose[square] : 0;
             moves;) {
            const struct gap gap = {square, take_lowest(&moves)};
            if (strand_of(strands, square + cover->step[gap.move]) != best)
                buffer_add(gaps, &gap, sizeof gap);
        }
}

static enum prospect settle(struct inquiry *inquiry, int depth);

static enum prospect try_each(struct inquiry *inquiry, const struct gap *gaps, size_t count,
                              int depth)
{
    struct cover *cover = &inquiry->cover;
    for (size_t i = 0; i < count; i++) {
        toggle_loose(cover, gaps[i]);
        if (!force_link(cover, gaps[i]))
            continue;
        const enum prospect prospect = settle(inquiry, depth + 1);
        if (prospect != PROSPECT_NONE)
            return prospect;
        cover_toggle(cover, gaps[i].square, gaps[i].move);
    }
    for (size_t i = 0; i < count; i++)
        toggle_loose(cover, gaps[i]);
    return PROSPECT_NONE;
}

static enum prospect settle(struct inquiry *inquiry, int depth)
{
    if (depth == MOST_DEPTH || !may_go_on(inquiry))
        return PROSPECT_UNKNOWN;
    if (!cover_mend(&inquiry->cover, inquiry->scarce_colour))
        return PROSPECT_NONE;
    if (join_while_it_gains(inquiry, depth ? 1 : FIRST_PATIENCE))
        return PROSPECT_FOUND;

    struct buffer gaps = {0};
    enum prospect prospect = PROSPECT_UNKNOWN;
    list_fewest_gaps(&gaps, inquiry);
    if (gaps.failed)
        inquiry->status = FAIL_NO_MEMORY(inquiry->context);
    else
        prospect =
            try_each(inquiry, (struct gap *)gaps.bytes, gaps.size / sizeof(struct gap), depth);
    buffer_free(&gaps);
    return prospect;
}

static void set_task(struct cover *cover, const struct sequel *sequel)
{
    const struct route *route = &sequel->route;
    for (int i = sequel->closed; i < route->count - 1; i++)
        cover_leave_out(cover, route->squares[i]);
    for (int i = cover->squares - sequel->left_out; i < cover->squares; i++)
        cover_leave_out(cover, route->squares[i]);

    const int start = route->squares[0], head = route_head(route);
    const int shortcut = move_between(route->board, head, start);
    cover->wants[head] = 1;
    cover->wants[start] = sequel->closed;
    if (sequel->closed && shortcut != NO_MOVE)
        toggle_loose(cover, (struct gap){head, shortcut});
}

passdoku_status sequel_by_cover(struct sequel *sequel)
{
    const struct route *route = &sequel->route;
    const int squares = board_squares(route->board);
    struct inquiry inquiry = {sequel->context, .head = route_head(route),
                              .scarce_colour = !last_colour(route->board, route->squares[0]),
                              .passes = MAX(WORK / squares, FEWEST_PASSES)};
    if (cover_new(&inquiry.cover, route->board) && strands_new(&inquiry.strands, &inquiry.cover)) {
        set_task(&inquiry.cover, sequel);
        cover_lay(&inquiry.cover);
        sequel->prospect = settle(&inquiry, 0);
    } else {
        inquiry.status = FAIL_NO_MEMORY(sequel->context);
    }
    if (sequel->prospect == PROSPECT_FOUND)
        cover_walk(&inquiry.cover, route->squares + route->count - 1, inquiry.head,
                   squares - sequel->left_out - route->count + 1);
    strands_free(&inquiry.strands);
    cover_free(&inquiry.cover);
    return inquiry.status;
}
