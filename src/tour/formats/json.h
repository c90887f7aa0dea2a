/* Tours as JSON (docs/tours.md). */
#ifndef TOUR_FORMATS_JSON_H
#define TOUR_FORMATS_JSON_H

#include "sudoku/formats/json/tree.h"
#include "tour/formats/read.h"
#include "tour/formats/text_board.h"

/* Adds what a tour is, but not its squares, to an object. */
void json_add_tour_summary(json_t *object, const struct route *tour);

/* Writes an object that is not empty as one line, with the tour's squares or a verse's pieces. */
void write_tour_json(struct buffer *text, json_t *object, const struct route *tour,
                     const struct verse *verse);

/* Like read_route and read_lettering, which these call for what is not JSON. */
passdoku_status read_any_route(struct route_reading *reading, struct route *route);
passdoku_status read_any_lettering(passdoku_context *context, struct lettering *lettering,
                                   struct page *page);

#endif
