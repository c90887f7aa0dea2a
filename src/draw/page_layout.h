/* Where things go on a page: a heading, diagrams with their captions, and a footer. */
#ifndef DRAW_PAGE_LAYOUT_H
#define DRAW_PAGE_LAYOUT_H

#include "draw/sudoku.h"

/* In points. */
struct paper {
    double width, height;
};

/* All that writes on pages. */
struct typecase {
    struct script *title, *number, *caption, *rules, *key_settings;
    struct stamps stamps;
};

void typecase_open(struct typecase *type);
void typecase_close(struct typecase *type);

/* One page. Any of its texts may be empty. */
struct leaf {
    struct typecase *type;
    struct paper paper;
    double margin;
    const char *heading, *rules, *key_settings;
    uint64_t number; /* or 0 for none */
    const struct buffer *diagrams;
    int slots; /* 1, 2, 4, 6, 9 or 12 */
    bool answered;
};

/* Gives it the paper and margin that just hold its one diagram. */
void leaf_crop(struct leaf *leaf);

/* The room that it has for each diagram. */
struct rectangle leaf_slot(const struct leaf *leaf);

/* The side that a cell would get in a diagram of this extent. It is negative if there is no room.
 */
double cell_side_within(struct rectangle slot, struct extent extent);

void draw_leaf(cairo_t *pen, const struct leaf *leaf);

#endif
