/* Reading puzzles in any format. */
#ifndef PASSDOKU_READ_H
#define PASSDOKU_READ_H

#include "format.h"
#include "io.h"
#include "puzzle.h"

#endif
