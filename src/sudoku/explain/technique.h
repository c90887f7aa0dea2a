/* The techniques, by tier, and within a tier by rating. */
#ifndef SUDOKU_EXPLAIN_TECHNIQUE_H
#define SUDOKU_EXPLAIN_TECHNIQUE_H

#include "sudoku/grid/tier.h"

enum technique {
    LAST_CELL,
    HIDDEN_SINGLE,
    HIDDEN_SINGLE_IN_LINE,

    NAKED_SINGLE,
    POINTING,
    CLAIMING,

    NAKED_PAIR,
    HIDDEN_PAIR,
    NAKED_TRIPLE,
    HIDDEN_TRIPLE,
    NAKED_QUAD,
    HIDDEN_QUAD,

    GENERAL_PAIR,
    X_WING,
    SWORDFISH,
    XY_WING,
    XYZ_WING,
    JELLYFISH,

    SKYSCRAPER,
    KITE,
    TURBOT_FISH,
    EMPTY_RECTANGLE,
    FINNED_X_WING,
    GROUPED_TURBOT_FISH,
    RECTANGLE_1,
    RECTANGLE_2,
    RECTANGLE_4,
    RECTANGLE_3,
    X_CHAIN,
    WXYZ_WING,
    BUG_1,
    BUG_2,
    FINNED_SWORDFISH,
    FINNED_JELLYFISH,
    VWXYZ_WING,
    XY_LOOP,
    ALTERNATING_LOOP,
    XY_CHAIN,
    ALTERNATING_CHAIN,
    W_WING,
    NISHIO,
    CELL_FORCING,
    REGION_FORCING,
    DYNAMIC_FORCING,
    TECHNIQUES
};

/* The rating at which the scale goes on with techniques that are not among these. */
enum { RATING_BEYOND = 90 };

struct hunt;

struct method {
    const char *name;
    passdoku_tier tier;
    int rating; /* in tenths, of its simplest steps */
    void (*find)(struct hunt *hunt);
    int size; /* of the pattern, where a finder serves several */
};

extern const struct method methods[TECHNIQUES];

#endif
