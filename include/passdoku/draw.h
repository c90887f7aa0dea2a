/* Pictures and books, as SVG, PNG and PDF. */
#ifndef PASSDOKU_DRAW_H
#define PASSDOKU_DRAW_H

#include "io.h"
#include "puzzle.h"

#endif
