/* The exact number of a board's knight's tours (docs/counting.md). */
#ifndef TOUR_COUNT_COUNT_H
#define TOUR_COUNT_COUNT_H

#include <gmp.h>

#include "tour/chessboard.h"

/* The longest board of that width whose tours are counted, or 0 if none is. */
int longest_counted(int width, bool closed);

/*
 * A tour and its reverse count as one, and a closed tour has no start. Fails before any long work
 * as PASSDOKU_NO_TOUR with the reason and a count of 0, as PASSDOKU_BAD_ARGUMENT if the board is
 * out of reach, or as PASSDOKU_NO_MEMORY if it takes over `memory` bytes. Progress is in bytes
 * added up.
 */
passdoku_status count_tours(passdoku_context *context, mpz_t count, struct chessboard board,
                            bool closed, uint64_t memory);

#endif
