/* The techniques, by tier, and within a tier by rating. */
#ifndef SUDOKU_EXPLAIN_TECHNIQUE_H
#define SUDOKU_EXPLAIN_TECHNIQUE_H

#include "passdoku/puzzle.h"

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

/* Techniques that one function finds. */
enum family {
    FAMILY_HIDDEN_SINGLES,
    FAMILY_NAKED_SINGLES,
    FAMILY_LOCKED_CANDIDATES,
    FAMILY_NAKED_SUBSETS,
    FAMILY_HIDDEN_SUBSETS,
    FAMILY_FISH,
    FAMILY_FINNED_FISH,
    FAMILY_TURBOT_FISH,
    FAMILY_GENERAL_PAIRS,
    FAMILY_WINGS,
    FAMILY_W_WINGS,
    FAMILY_LARGE_WINGS,
    FAMILY_RECTANGLES,
    FAMILY_BUGS,
    FAMILY_CHAINS,
    FAMILY_FORCING_CHAINS,
    FAMILY_CONTRADICTIONS,
};

struct technique_info {
    const char *name;
    passdoku_tier tier;
    int rating; /* in tenths, of its simplest steps */
    enum family family;
    int size; /* of the pattern, where a family has several */
};

extern const struct technique_info techniques[TECHNIQUES];

#endif
