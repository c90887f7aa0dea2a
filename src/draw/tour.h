/*
 * Pictures of tours. `notes` are lines, each with its line feed, to go below. Both need
 * script_load first.
 */
#ifndef DRAW_TOUR_H
#define DRAW_TOUR_H

#include "draw/picture.h"
#include "tour/formats/hidden_text.h"
#include "tour/tour.h"

enum { MAX_DRAWN_SQUARES = 1000 * 1000, MAX_LETTERED_SIDE = 100 };

/* The route, its start and end, and its numbers if they fit. Its colour runs from start to end. */
void draw_tour(struct buffer *out, enum picture_format format, const passdoku_tour *tour,
               const char *notes);

/* Only the verse, since the route is the answer. */
void draw_verse(struct buffer *out, enum picture_format format, const passdoku_tour *tour,
                const passdoku_hidden_text *verse, const char *notes);

#endif
