/* A text cut into pieces, one for each square along a tour. It is a puzzle, and no protection. */
#ifndef TOUR_FORMATS_HIDDEN_TEXT_H
#define TOUR_FORMATS_HIDDEN_TEXT_H

#include "base/buffer.h"
#include "passdoku/hidden_text.h"

enum { MAX_PIECE = 96 }; /* bytes */

/* {0} is empty. */
struct pieces {
    struct buffer text;   /* each with its NUL */
    struct buffer starts; /* a size_t for each */
    int count;
};

struct passdoku_hidden_text {
    struct pieces pieces;
    bool lost_spaces;
};

/* The piece must be UTF-8 with no control character. An empty one stands for an unused square. */
passdoku_status pieces_add(passdoku_context *context, struct pieces *pieces, const char *piece,
                           size_t size);

/* Empty after the last. */
const char *piece_at(const struct pieces *pieces, int index);

void pieces_free(struct pieces *pieces);

/* Refuses a tour that is not whole, or has too few squares for the text. */
passdoku_status hidden_text_must_fit(passdoku_context *context, const passdoku_hidden_text *hidden,
                                     const passdoku_tour *tour);

#endif
