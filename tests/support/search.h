/* A complete search that shares no code with the library. */
#ifndef SUPPORT_SEARCH_H
#define SUPPORT_SEARCH_H

/* Counts the solutions, up to `limit`, of a flat grid of symbols 1..n and 0 for empty. */
int count_solutions(const int *clues, int h, int w, int limit);

#endif
