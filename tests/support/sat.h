/*
 * Regions, clues and constraints as clauses for CaDiCaL. It reads a puzzle through the public
 * interface, and shares no code with the solver or the generator.
 */
#ifndef SUPPORT_SAT_H
#define SUPPORT_SAT_H

#include "base/buffer.h"
#include "passdoku.h"

#define ALL_KINDS UINT64_MAX

/*
 * Counts solutions up to `limit`, and adds them to `found` unless that is NULL. Only constraints
 * whose kind has its bit in `kinds` count. Pencil marks do not. It takes up to 16 symbols.
 */
int sat_solutions(struct buffer *found, const passdoku_puzzle *puzzle, uint64_t kinds, int limit);

/* Where a grid is among those that were found, or SIZE_MAX. */
size_t index_of_grid(const struct buffer *found, const uint8_t *grid, int cells);

#endif
