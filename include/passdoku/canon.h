/* Transformations, canonical forms, and whether two puzzles are the same. */
#ifndef PASSDOKU_CANON_H
#define PASSDOKU_CANON_H

#include "key.h"
#include "puzzle.h"

#endif
