/* A route as each move's number on its square, perhaps with rules, labels or brackets. */
#ifndef TOUR_FORMATS_NUMBER_GRID_H
#define TOUR_FORMATS_NUMBER_GRID_H

#include "tour/formats/tour_file.h"

passdoku_status read_number_grid(passdoku_context *context, passdoku_tour **route,
                                 passdoku_tour_file *file, passdoku_board expected);

#endif
