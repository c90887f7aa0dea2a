/* A route as a list of squares, with any marks between them, and perhaps the moves' numbers. */
#ifndef TOUR_FORMATS_MOVE_LIST_H
#define TOUR_FORMATS_MOVE_LIST_H

#include "tour/formats/tour_file.h"

passdoku_status read_move_list(passdoku_context *context, passdoku_tour **route,
                               passdoku_tour_file *file, const passdoku_tour_expected *expected);

#endif
