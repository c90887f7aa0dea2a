/* A tour of a whole board, from a stream (docs/format.md, section 10). */
#ifndef TOUR_BUILDER_H
#define TOUR_BUILDER_H

#include "seed/stream.h"
#include "tour/chessboard.h"

struct tour_builder {
    passdoku_context *context;
    struct stream *stream;
    passdoku_board board;
    bool closed;
    int start;    /* or NO_SQUARE to draw one */
    bool stirred; /* so that no pattern shows */
    int attempts;
    int rounds; /* of the last attempt */
};

/* Writes all squares in order. Such a tour must exist. */
passdoku_status build_tour(struct tour_builder *builder, int *squares);

#endif
