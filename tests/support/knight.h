/* Knight's tours from their definition, sharing nothing with src/tour. */
#ifndef SUPPORT_KNIGHT_H
#define SUPPORT_KNIGHT_H

#include <stdbool.h>

enum { MOST_BRUTE_SQUARES = 64 };

bool is_jump(int columns, int from, int to);

bool is_tour(int rows, int columns, bool closed, const int *squares);

/* Whether some tour begins with a route that is not empty, by trying every way on. */
bool brute_can_finish(int rows, int columns, bool closed, const int *route, int count);

/* Walks at random from `route[0]` until it is trapped, and returns the count of squares. */
int wander(int rows, int columns, int *route);

#endif
