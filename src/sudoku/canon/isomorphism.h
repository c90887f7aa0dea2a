/* Whether two graphs are one, by nauty's Traces. */
#ifndef SUDOKU_CANON_ISOMORPHISM_H
#define SUDOKU_CANON_ISOMORPHISM_H

#include "base/context.h"

struct edge {
    int ends[2];
};

/* It has no loops and no edge twice. The vertices of a colour follow each other. */
struct coloured_graph {
    int vertices;
    uint8_t *colours; /* by vertex */
    struct edge *edges;
    size_t edge_count;
};

/*
 * For two graphs whose `vertices` and `colours` agree. If they are one, `map` gets the vertex of b
 * for each of a. Only one thread may be in here, and nauty exits if its own memory runs out.
 */
passdoku_status find_isomorphism(passdoku_context *context, bool *found, int *map,
                                 const struct coloured_graph *a, const struct coloured_graph *b);

#endif
