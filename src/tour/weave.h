/* A tour of a whole board, from a stream (docs/format.md, section 10). */
#ifndef TOUR_WEAVE_H
#define TOUR_WEAVE_H

#include "seed/stream.h"
#include "tour/chessboard.h"

struct effort {
    int attempts;
    int rounds; /* of the last attempt */
};

struct weaving {
    passdoku_context *context;
    struct stream *stream;
    struct chessboard board;
    bool closed;
    int start;    /* or NO_SQUARE to draw one */
    bool stirred; /* so that no pattern shows */
    struct effort effort;
};

/* Writes all squares in order. Such a tour must exist. */
passdoku_status weave(struct weaving *weaving, int *squares);

#endif
