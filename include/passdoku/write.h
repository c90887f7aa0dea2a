/* Writing puzzles as text. */
#ifndef PASSDOKU_WRITE_H
#define PASSDOKU_WRITE_H

#include "format.h"
#include "io.h"
#include "puzzle.h"

#endif
