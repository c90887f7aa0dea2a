/* The levels of difficulty. Each has the rules of those below it (docs/format.md, section 8). */
#ifndef RULES_TIER_H
#define RULES_TIER_H

enum tier {
    TIER_NONE,
    TIER_EASY,    /* hidden singles */
    TIER_MEDIUM,  /* naked singles, locked candidates */
    TIER_HARD,    /* naked and hidden subsets of 2 to 4 */
    TIER_EXPERT,  /* fish of 2 to 4 lines, XY- and XYZ-wings */
    TIER_EXTREME, /* all else */
    TIERS
};

/* NULL follows the last. */
extern const char *const tier_names[TIERS + 1];

#endif
