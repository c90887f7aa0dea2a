/* How far a puzzle confirms a way of reading it. A wrong one is all but never unique. */
#ifndef READ_MERIT_H
#define READ_MERIT_H

#include "grid/position.h"

enum merit {
    MERIT_NONE,
    MERIT_RAGGED,   /* some row has not the cells that it needs */
    MERIT_FLAWED,   /* clues clash, or one is no symbol */
    MERIT_CLEAN,    /* neither; without a search, none gets further */
    MERIT_SOLVABLE, /* for all that a short search can tell */
    MERIT_UNIQUE
};

enum merit merit_of(struct position position, bool search);

#endif
