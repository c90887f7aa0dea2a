/* Hints, steps and grades, as a person would find them. */
#ifndef PASSDOKU_EXPLAIN_H
#define PASSDOKU_EXPLAIN_H

#include "io.h"
#include "solve.h"

#endif
