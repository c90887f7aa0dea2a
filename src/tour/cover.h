/*
 * A cover links each square to two others by knight's moves, and each end of a route to one. It
 * falls into strands: loops, and the path between the ends. A cover of one strand is a tour.
 *
 * Tours are hard to find but covers are easy, being matchings between the two colours. So a tour
 * is found by taking any cover and changing it here and there (docs/format.md, section 10).
 */
#ifndef TOUR_COVER_H
#define TOUR_COVER_H

#include "tour/knight.h"

struct cover {
    passdoku_board board;
    int squares, offset[MOVES];
    uint8_t *wants; /* how many links each square is to have */
    uint8_t *links;
    uint8_t *loose;    /* the moves that may be linked and unlinked; the others stay as they are */
    uint8_t *way_back; /* for the search of a chain, which leaves it zero, */
    int *queue;        /* and this */
};

/* With no links yet. Free it even if this fails. */
bool cover_new(struct cover *cover, passdoku_board board);

void cover_leave_out(struct cover *cover, int square);

void cover_free(struct cover *cover);

/* Links or unlinks a move, at both its squares. */
static inline void cover_toggle(struct cover *cover, int square, int move)
{
    cover->links[square] ^= only(move);
    cover->links[square + cover->offset[move]] ^= only(reverse_of(move));
}

/* No square has over two links. */
static inline bool lacks_link(const struct cover *cover, int square)
{
    const uint8_t links = cover->links[square];
    return (links != 0) + has_several(links) < cover->wants[square];
}

/* Lays a regular pattern of links, which leaves few wanting but at the edges and round holes. */
void cover_lay(struct cover *cover);

/* Gives each square of a colour the links that it wants. Fails only if no cover does that. */
bool cover_mend(struct cover *cover, int colour);

/* Links a move that is loose and unlinked, if a few changes nearby make room for it. */
bool cover_detour(struct cover *cover, int square, int move);

/* Writes so many squares of a strand, from `start` on by its lower link. */
void cover_walk(const struct cover *cover, int *squares, int start, int count);

#endif
