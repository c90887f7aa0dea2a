/* A text cut into pieces, one for each square along a tour. It is a puzzle, and no protection. */
#ifndef TOUR_FORMATS_HIDDEN_TEXT_H
#define TOUR_FORMATS_HIDDEN_TEXT_H

#include "base/buffer.h"

#define VERSE_TITLE "a text along a knight's tour: a puzzle, and no protection"

enum { MAX_PIECE = 96 }; /* bytes */

/* {0} is empty. */
struct verse {
    struct buffer text;   /* the pieces, each with its NUL */
    struct buffer starts; /* a size_t for each */
    int count;
};

/* The piece must be UTF-8 with no control character. An empty one stands for an unused square. */
passdoku_status verse_add(passdoku_context *context, struct verse *verse, const char *piece,
                          size_t size);

/* Empty after the last. */
const char *verse_piece(const struct verse *verse, int index);

/*
 * Cuts a text for so many squares: into syllables if that is asked or there is just one for each,
 * and else into letters. Spaces count as letters if there is room; `*squeezed` says if there is
 * not.
 */
passdoku_status verse_cut(passdoku_context *context, struct verse *verse, bool *squeezed,
                          const char *text, int squares, bool syllables);

/* Adds the text again. Syllables, known by their length unless `syllables` says so, get spaces. */
void verse_join(struct buffer *text, const struct verse *verse, bool syllables);

void verse_free(struct verse *verse);

#endif
