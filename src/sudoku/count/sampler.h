/* One run of sequential Monte Carlo, whose expected result is the number of full grids. */
#ifndef CENSUS_GRID_SAMPLER_H
#define CENSUS_GRID_SAMPLER_H

#include "seed/stream.h"

/* The result is a logarithm to base 10; -inf if no sample got through. False if memory ran out. */
bool sample_grids(double *result, struct stream *stream, struct box box, size_t samples);

#endif
