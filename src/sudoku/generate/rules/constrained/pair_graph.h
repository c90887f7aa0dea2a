/* The pairs of a growing set of constraints (docs/format.md, 12.2), as arcs from cell to cell. */
#ifndef SUDOKU_GENERATE_RULES_CONSTRAINED_PAIR_GRAPH_H
#define SUDOKU_GENERATE_RULES_CONSTRAINED_PAIR_GRAPH_H

#include "sudoku/generate/rules/constrained/cell_set.h"
#include "sudoku/grid/constraint.h"

enum {
    MOST_ARCS = 12 * MOST_CELLS, /* a 9×9 may have 25 to a cell, and a 16×16 has 10 */
    RELATIONS = 2 * CONSTRAINT_KINDS + MOST_SYMBOLS /* each kind both ways, and each renban */
};
_Static_assert(RELATIONS <= 64, "a set of them fits a word");

/* The partners of any set of symbols, by its low and its high byte. */
struct relation {
    uint16_t partners[2][256];
};

struct arc {
    const struct relation *relation;
    const struct arc *next; /* from the same cell */
    uint16_t from, to;
    bool were_peers;
};

struct pair_graph {
    const passdoku_layout *layout;
    const struct arc *first[MOST_CELLS];
    struct cell_set seen[MOST_CELLS];  /* the cells that share a region with each */
    struct cell_set peers[MOST_CELLS]; /* those and the cells of its pairs */
    struct relation relations[RELATIONS];
    uint64_t known_relations;
    int count;
    struct arc arcs[MOST_ARCS];
};

void pair_graph_start(struct pair_graph *graph, const passdoku_layout *layout);

void pair_graph_add(struct pair_graph *graph, passdoku_constraint constraint);

/* Goes back to when it had so many arcs. */
void pair_graph_undo(struct pair_graph *graph, int count);

/* What the arc's other cell may hold, if its own has these candidates. */
static inline uint64_t partners_of(const struct arc *arc, uint64_t candidates)
{
    return arc->relation->partners[0][candidates & 0xFF] |
           arc->relation->partners[1][candidates >> 8];
}

#endif
