/* Reading and writing knight's tours, and texts that lie along them. */
#ifndef PASSDOKU_TOUR_FORMATS_H
#define PASSDOKU_TOUR_FORMATS_H

#include "io.h"
#include "tour.h"

#endif
