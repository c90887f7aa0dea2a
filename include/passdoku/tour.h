/* Knight's tours. */
#ifndef PASSDOKU_TOUR_H
#define PASSDOKU_TOUR_H

#include "key.h"

/* A board has up to 2000 rows and columns. Its squares count row by row from 0 at the top left. */
typedef struct passdoku_tour passdoku_tour;

/*
 * Finds a tour that begins with the `count` squares of `route`, or with as many of them as it can.
 * With none, `route` may be NULL, and it starts at the bottom left. With one or none, the tour is
 * the same in every release. Unless `closed`, it may be open or closed. It is NULL on failure.
 */
passdoku_status passdoku_tour_find(passdoku_context *context, passdoku_tour **tour, int rows,
                                   int columns, bool closed, const int *route, int count);

/* Makes the tour of a recipe such as "passdoku/1 tour board=8x8 number=1"; NULL on failure. */
passdoku_status passdoku_tour_generate(passdoku_context *context, passdoku_tour **tour,
                                       const uint8_t key[PASSDOKU_KEY_SIZE], const char *recipe);

/* Returns the rows * columns squares in order, while the tour lasts. Either size may be NULL. */
const int *passdoku_tour_squares(const passdoku_tour *tour, int *rows, int *columns);

/* Returns how many moves of the route were dropped. `fewest`, unless NULL: is that proved? */
int passdoku_tour_taken_back(const passdoku_tour *tour, bool *fewest);

/* Wipes and frees a tour. NULL is allowed. */
void passdoku_tour_free(passdoku_tour *tour);

/*
 * Fails as PASSDOKU_NO_TOUR, and names the fault, unless a route is a tour (closed, if asked). A
 * closed one may end with its start again.
 */
passdoku_status passdoku_tour_check(passdoku_context *context, int rows, int columns, bool closed,
                                    const int *route, int count);

#endif
