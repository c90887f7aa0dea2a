/* Routes and boards with a hidden text, from JSON (docs/tours.md). */
#ifndef TOUR_FORMATS_JSON_H
#define TOUR_FORMATS_JSON_H

#include "tour/formats/text_board.h"

bool is_json(const passdoku_tour_file *file);

passdoku_status read_json_route(passdoku_context *context, passdoku_tour **route,
                                passdoku_tour_file *file, passdoku_board expected);

passdoku_status read_json_text_board(passdoku_context *context, passdoku_text_board *board,
                                     passdoku_tour_file *file);

#endif
