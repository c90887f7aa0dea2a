/* CaDiCaL, as the fallback of the search. */
#ifndef SAT_SAT_H
#define SAT_SAT_H

#include "sudoku/solve/query.h"

fallback sat_fallback;

#endif
