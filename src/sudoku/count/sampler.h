/* One run of sequential Monte Carlo, whose expected result is the number of full grids. */
#ifndef SUDOKU_COUNT_SAMPLER_H
#define SUDOKU_COUNT_SAMPLER_H

#include "seed/stream.h"
#include "sudoku/grid/box.h"

/* The result is a logarithm to base 10; -inf if no sample got through. False if memory ran out. */
bool sample_grids(double *result, struct stream *stream, passdoku_box box, size_t samples);

#endif
