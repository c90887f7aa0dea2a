/* How many full grids there are. */
#ifndef PASSDOKU_COUNT_H
#define PASSDOKU_COUNT_H

#include "io.h"
#include "layout.h"

#endif
