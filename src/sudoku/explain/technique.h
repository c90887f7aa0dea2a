/* The techniques, by tier, and within a tier by rating. */
#ifndef SUDOKU_EXPLAIN_TECHNIQUE_H
#define SUDOKU_EXPLAIN_TECHNIQUE_H

#include "passdoku/puzzle.h"

enum technique {
    LAST_CELL,
    HIDDEN_SINGLE,
    HIDDEN_SINGLE_IN_LINE,
    EASY_NAKED_SINGLE,
    PARITY,
    THERMOMETER,
    INEQUALITY,
    KROPKI_DOT,
    XV_SUM,
    WHISPER_LINE,
    RENBAN_RANGE,
    NON_CONSECUTIVE,
    MISSING_MARK,
    CAGE_SUM_2,
    ARROW_SUM_2,
    SANDWICH,

    NAKED_SINGLE,
    CAGE_COMBINATION,
    RENBAN_RUN,
    SANDWICH_FILLING,
    CAGE_SUM_3,
    ARROW_SUM_3,
    POINTING,
    LOCKED_IN_CAGE,
    LOCKED_IN_RENBAN,
    LOCKED_IN_PAIR,
    CLAIMING,

    NAKED_PAIR,
    INNIES,
    OUTIES,
    CLASH,
    HIDDEN_PAIR,
    NAKED_TRIPLE,
    HIDDEN_TRIPLE,
    NAKED_QUAD,
    HIDDEN_QUAD,

    GENERAL_PAIR,
    X_WING,
    CAGE_SUM_4,
    ARROW_SUM_4,
    SANDWICH_OUTSIDE,
    SWORDFISH,
    BLOCKED_PAIR,
    WIDE_INNIES,
    WIDE_OUTIES,
    XY_WING,
    WIDE_CLASH,
    XYZ_WING,
    JELLYFISH,

    SKYSCRAPER,
    KITE,
    TURBOT_FISH,
    EMPTY_RECTANGLE,
    FINNED_X_WING,
    GROUPED_TURBOT_FISH,
    REMAINING_INNIES,
    RECTANGLE_1,
    RECTANGLE_2,
    RECTANGLE_4,
    REMAINING_OUTIES,
    RECTANGLE_3,
    LONG_CAGE_SUM,
    LONG_ARROW_SUM,
    INNIES_AND_OUTIES,
    LONG_CLASH,
    X_CHAIN,
    WXYZ_WING,
    BUG_1,
    BUG_2,
    FINNED_SWORDFISH,
    LONG_INNIES,
    LONG_OUTIES,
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

/* The most empty cells of a sum, or places of a clash, that anyone would go through. */
enum { MAX_TERMS = 9 };

/* The symbols that one search for combinations or ways may try. It then strikes nothing more. */
enum { WORK_LIMIT = 1 << 16 };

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

    FAMILY_PARITY,
    FAMILY_PARTNERS,
    FAMILY_NEIGHBOURS,
    FAMILY_LOCKED_IN_PAIRS,
    FAMILY_CLASHES,
    FAMILY_BLOCKED_PAIRS,
    FAMILY_SUMS,
    FAMILY_COMBINATIONS,
    FAMILY_LOCKED_IN_COMBINATIONS,
    FAMILY_SANDWICHES,
    FAMILY_INNIES,
    FAMILY_OUTIES,
    FAMILY_DIFFERENCES,
};

struct technique_info {
    const char *name;
    passdoku_tier tier;
    int rating; /* in tenths, of its simplest steps */
    enum family family;
    int size;       /* of the pattern, where a family has several */
    uint32_t kinds; /* if any, it is only for puzzles with a constraint of one of these */
};

extern const struct technique_info techniques[TECHNIQUES];

/* Its steps are about bounds. */
static inline bool is_rising(enum technique technique)
{
    return technique == THERMOMETER || technique == INEQUALITY;
}

#endif
