/*
 * Finds the grid among rows that may have a title, a header, labels, margins and padding. A
 * spreadsheet writes padding just as it writes empty cells, so there may be several ways. Of those
 * in which no clues clash, it takes the only proper puzzle, else the plain one, else the only one.
 */
#ifndef READ_WINDOW_H
#define READ_WINDOW_H

#include "read/row.h"

struct pile {
    const struct row *rows;
    int count;
    int size;                    /* if the user has said it */
    bool continued;              /* a grid came just before */
    bool more;                   /* rows follow that have not been read */
    unsigned variant;            /* if the user or the file has said it, */
    const struct layout *layout; /* or else this, or NULL */
};

struct window {
    int top, left, size;
    int width; /* that its rows should have */
};

enum finding { FOUND_NOTHING, FOUND_GRID, FOUND_DOUBT };

/* Finds the first grid. In a doubt, `window` is one of the ways. */
enum finding find_window(struct window *window, const struct pile *pile);

/* The number of cells that most rows have. */
int usual_width(const struct row *rows, int count);

#endif
