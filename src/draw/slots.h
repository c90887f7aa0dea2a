/* How diagrams share the room of a page: in equal slots, as many as leave each one legible. */
#ifndef DRAW_SLOTS_H
#define DRAW_SLOTS_H

#include "draw/canvas.h"
#include "draw/diagram.h"

enum { MAX_SLOTS = 12 };

/* What a diagram needs. */
struct footprint {
    struct extent extent;
    double least_side; /* of a cell, in points */
};

struct slots {
    struct rectangle room;
    double text_height; /* what the captions take of each slot */
    int count;          /* 1, 2, 4, 6, 9 or 12 */
};

/* They go row by row. */
struct rectangle slot_at(struct slots slots, int index);

/* The side of a cell in a diagram of this extent. It is negative if there is no room. */
double slot_cell_side(struct slots slots, struct extent extent);

/*
 * Lowers the count of slots to that which puts the most of the `next` diagrams on the page, in
 * their order and each at its least side or more. Returns how many: 0 if the first does not fit
 * even alone.
 */
int slots_fill(struct slots *slots, const struct footprint *next, size_t count);

#endif
