/* The strands of a cover, and joining them into one (docs/format.md, section 10.4). */
#ifndef TOUR_STRANDS_H
#define TOUR_STRANDS_H

#include "seed/stream.h"
#include "tour/cover.h"

/* A gap is a loose move from one strand to another. */
struct strand {
    int parent; /* a lower strand that it has been joined to, or itself */
    int gaps;
    int square, move; /* one of those */
};

struct strands {
    struct cover *cover;
    int *label; /* of each square's strand, from 1; 0 if it is left out */
    struct strand *list;
    int labels, count; /* before and after the switches */
};

/* Free them even if this fails. */
bool strands_new(struct strands *strands, struct cover *cover);
void strands_free(struct strands *strands);

/* Finds the strands, and makes each switch that joins two. Returns whether one is left. */
bool strands_join(struct strands *strands);

/* After that, counts the gaps of each strand but that of the square `spared`, and draws one. */
void strands_draw_gaps(struct strands *strands, struct stream *stream, int spared);

/* Takes a detour at each gap that was drawn, in the hope that switches will then join more. */
void strands_take_detours(struct strands *strands);

int strand_of(struct strands *strands, int square);

#endif
