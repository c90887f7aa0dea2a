/*
 * Whatever finishes a route is a cover of the squares that are left, so if there is no cover, there
 * is no tour. If there is one but its strands resist joining, take the strand with the fewest gaps.
 * A tour must link one of those: so either the first, or not that but the second, and so on. Each
 * case is the same question again, with fewer loose moves.
 *
 * The end of an open tour is left free. Its colour is offered one link more than the other can
 * give, and the square that goes without is the end.
 */
#include "tour/cover_search.h"

#include <limits.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "tour/strands.h"

enum {
    WORK = 1 << 26,     /* before giving up, in passes over one square, */
    FEWEST_PASSES = 60, /* but at least so many over the board */
    MOST_DEPTH = 1000,
    FIRST_PATIENCE = 6 /* rounds that may go by without a gain, before there are cases */
};

struct cover_search {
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

static bool may_go_on(struct cover_search *search)
{
    if (!search->status)
        search->status = context_progress(search->context, 0, 0);
    return !search->status && search->passes-- > 0;
}

static bool join_while_it_gains(struct cover_search *search, int patience)
{
    struct strands *strands = &search->strands;
    for (int fewest = INT_MAX, idle = 0; !strands_join(strands);) {
        idle = strands->count < fewest ? 0 : idle + 1;
        fewest = MIN(fewest, strands->count);
        if (idle >= patience || !may_go_on(search))
            return false;
        strands_draw_gaps(strands, &search->stream, search->head);
        strands_take_detours(strands);
    }
    return true;
}

static void toggle_loose(struct cover *cover, struct gap gap)
{
    cover->loose[gap.square] ^= only(gap.move);
    cover->loose[gap.square + cover->offset[gap.move]] ^= only(reverse_of(gap.move));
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
        make_room(cover, gap.square + cover->offset[gap.move]))
        cover_toggle(cover, gap.square, gap.move);
    return is_linked(cover, gap);
}

static void list_fewest_gaps(struct buffer *gaps, struct cover_search *search)
{
    struct strands *strands = &search->strands;
    const struct cover *cover = &search->cover;
    strands_draw_gaps(strands, &search->stream, NO_SQUARE);
    int best = 1;
    for (int label = 2; label <= strands->labels; label++)
        if (strands->list[label].parent == label &&
            strands->list[label].gaps < strands->list[best].gaps)
            best = label;
    for (int square = 0; square < cover->squares; square++)
        for (uint64_t moves = strand_of(strands, square) == best ? cover->loose[square] : 0;
             moves;) {
            const struct gap gap = {square, take_lowest(&moves)};
            if (strand_of(strands, square + cover->offset[gap.move]) != best)
                buffer_add(gaps, &gap, sizeof gap);
        }
}

static enum outcome settle(struct cover_search *search, int depth);

static enum outcome try_each(struct cover_search *search, const struct gap *gaps, size_t count,
                             int depth)
{
    struct cover *cover = &search->cover;
    for (size_t i = 0; i < count; i++) {
        toggle_loose(cover, gaps[i]);
        if (!force_link(cover, gaps[i]))
            continue;
        const enum outcome outcome = settle(search, depth + 1);
        if (outcome != OUTCOME_NONE)
            return outcome;
        cover_toggle(cover, gaps[i].square, gaps[i].move);
    }
    for (size_t i = 0; i < count; i++)
        toggle_loose(cover, gaps[i]);
    return OUTCOME_NONE;
}

static enum outcome settle(struct cover_search *search, int depth)
{
    if (depth == MOST_DEPTH || !may_go_on(search))
        return OUTCOME_UNKNOWN;
    if (!cover_mend(&search->cover, search->scarce_colour))
        return OUTCOME_NONE;
    if (join_while_it_gains(search, depth ? 1 : FIRST_PATIENCE))
        return OUTCOME_FOUND;

    struct buffer gaps = {0};
    enum outcome outcome = OUTCOME_UNKNOWN;
    list_fewest_gaps(&gaps, search);
    if (gaps.failed)
        search->status = FAIL_NO_MEMORY(search->context);
    else
        outcome = try_each(search, (struct gap *)gaps.bytes, gaps.size / sizeof(struct gap), depth);
    buffer_free(&gaps);
    return outcome;
}

static void restrict_cover(struct cover *cover, const struct completion *completion)
{
    const passdoku_tour *route = &completion->route;
    for (int i = completion->closed; i < route->count - 1; i++)
        cover_leave_out(cover, route->squares[i]);
    for (int i = cover->squares - completion->left_out; i < cover->squares; i++)
        cover_leave_out(cover, route->squares[i]);

    const int start = route->squares[0], head = tour_head(route);
    const int shortcut = move_between(route->board, head, start);
    cover->wants[head] = 1;
    cover->wants[start] = completion->closed;
    if (completion->closed && shortcut != NO_MOVE)
        toggle_loose(cover, (struct gap){head, shortcut});
}

passdoku_status complete_by_cover(struct completion *completion)
{
    const passdoku_tour *route = &completion->route;
    const int squares = board_squares(route->board);
    struct cover_search search = {completion->context, .head = tour_head(route),
                                  .scarce_colour = !last_colour(route->board, route->squares[0]),
                                  .passes = MAX(WORK / squares, FEWEST_PASSES)};
    if (cover_new(&search.cover, route->board) && strands_new(&search.strands, &search.cover)) {
        restrict_cover(&search.cover, completion);
        cover_lay(&search.cover);
        completion->outcome = settle(&search, 0);
    } else {
        search.status = FAIL_NO_MEMORY(completion->context);
    }
    if (completion->outcome == OUTCOME_FOUND)
        cover_walk(&search.cover, route->squares + route->count - 1, search.head,
                   squares - completion->left_out - route->count + 1);
    strands_free(&search.strands);
    cover_free(&search.cover);
    return search.status;
}
