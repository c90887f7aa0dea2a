/*
 * The ratings are Sudoku Explainer's, and for the patterns that it lacks those of its successor,
 * Sukaku Explainer. Neither names finned fish or the W-wing, which are rated as what those
 * programs take them for: grouped strong links, and a chain of six.
 */
#include "sudoku/explain/technique.h"

const struct technique_info techniques[TECHNIQUES] = {
    [LAST_CELL] = {"last cell", PASSDOKU_TIER_EASY, 10, FAMILY_HIDDEN_SINGLES, 0},
    [HIDDEN_SINGLE] = {"hidden single", PASSDOKU_TIER_EASY, 12, FAMILY_HIDDEN_SINGLES, 0},
    [HIDDEN_SINGLE_IN_LINE] = {"hidden single in a line", PASSDOKU_TIER_EASY, 15,
                               FAMILY_HIDDEN_SINGLES, 0},

    [NAKED_SINGLE] = {"naked single", PASSDOKU_TIER_MEDIUM, 23, FAMILY_NAKED_SINGLES, 0},
    [POINTING] = {"pointing", PASSDOKU_TIER_MEDIUM, 26, FAMILY_LOCKED_CANDIDATES, 0},
    [CLAIMING] = {"claiming", PASSDOKU_TIER_MEDIUM, 28, FAMILY_LOCKED_CANDIDATES, 0},

    [NAKED_PAIR] = {"naked pair", PASSDOKU_TIER_HARD, 30, FAMILY_NAKED_SUBSETS, 2},
    [HIDDEN_PAIR] = {"hidden pair", PASSDOKU_TIER_HARD, 34, FAMILY_HIDDEN_SUBSETS, 2},
    [NAKED_TRIPLE] = {"naked triple", PASSDOKU_TIER_HARD, 36, FAMILY_NAKED_SUBSETS, 3},
    [HIDDEN_TRIPLE] = {"hidden triple", PASSDOKU_TIER_HARD, 40, FAMILY_HIDDEN_SUBSETS, 3},
    [NAKED_QUAD] = {"naked quad", PASSDOKU_TIER_HARD, 50, FAMILY_NAKED_SUBSETS, 4},
    [HIDDEN_QUAD] = {"hidden quad", PASSDOKU_TIER_HARD, 54, FAMILY_HIDDEN_SUBSETS, 4},

    [GENERAL_PAIR] = {"generalised naked pair", PASSDOKU_TIER_EXPERT, 30, FAMILY_GENERAL_PAIRS, 0},
    [X_WING] = {"X-wing", PASSDOKU_TIER_EXPERT, 32, FAMILY_FISH, 2},
    [SWORDFISH] = {"swordfish", PASSDOKU_TIER_EXPERT, 38, FAMILY_FISH, 3},
    [XY_WING] = {"XY-wing", PASSDOKU_TIER_EXPERT, 42, FAMILY_WINGS, 2},
    [XYZ_WING] = {"XYZ-wing", PASSDOKU_TIER_EXPERT, 44, FAMILY_WINGS, 3},
    [JELLYFISH] = {"jellyfish", PASSDOKU_TIER_EXPERT, 52, FAMILY_FISH, 4},

    [SKYSCRAPER] = {"skyscraper", PASSDOKU_TIER_EXTREME, 40, FAMILY_TURBOT_FISH, 0},
    [KITE] = {"two-string kite", PASSDOKU_TIER_EXTREME, 41, FAMILY_TURBOT_FISH, 0},
    [TURBOT_FISH] = {"turbot fish", PASSDOKU_TIER_EXTREME, 42, FAMILY_TURBOT_FISH, 0},
    [EMPTY_RECTANGLE] = {"empty rectangle", PASSDOKU_TIER_EXTREME, 43, FAMILY_TURBOT_FISH, 0},
    [FINNED_X_WING] = {"finned X-wing", PASSDOKU_TIER_EXTREME, 43, FAMILY_FINNED_FISH, 2},
    [GROUPED_TURBOT_FISH] = {"grouped turbot fish", PASSDOKU_TIER_EXTREME, 43, FAMILY_TURBOT_FISH,
                             0},
    [RECTANGLE_1] = {"unique rectangle type 1", PASSDOKU_TIER_EXTREME, 45, FAMILY_RECTANGLES, 0},
    [RECTANGLE_2] = {"unique rectangle type 2", PASSDOKU_TIER_EXTREME, 45, FAMILY_RECTANGLES, 0},
    [RECTANGLE_4] = {"unique rectangle type 4", PASSDOKU_TIER_EXTREME, 45, FAMILY_RECTANGLES, 0},
    [RECTANGLE_3] = {"unique rectangle type 3", PASSDOKU_TIER_EXTREME, 46, FAMILY_RECTANGLES, 0},
    [X_CHAIN] = {"X-chain", PASSDOKU_TIER_EXTREME, 54, FAMILY_CHAINS, 0},
    [WXYZ_WING] = {"WXYZ-wing", PASSDOKU_TIER_EXTREME, 55, FAMILY_LARGE_WINGS, 4},
    [BUG_1] = {"BUG type 1", PASSDOKU_TIER_EXTREME, 56, FAMILY_BUGS, 0},
    [BUG_2] = {"BUG type 2", PASSDOKU_TIER_EXTREME, 57, FAMILY_BUGS, 0},
    [FINNED_SWORDFISH] = {"finned swordfish", PASSDOKU_TIER_EXTREME, 57, FAMILY_FINNED_FISH, 3},
    [FINNED_JELLYFISH] = {"finned jellyfish", PASSDOKU_TIER_EXTREME, 61, FAMILY_FINNED_FISH, 4},
    [VWXYZ_WING] = {"VWXYZ-wing", PASSDOKU_TIER_EXTREME, 62, FAMILY_LARGE_WINGS, 5},
    [XY_LOOP] = {"XY-loop", PASSDOKU_TIER_EXTREME, 65, FAMILY_CHAINS, 0},
    [ALTERNATING_LOOP] = {"alternating inference loop", PASSDOKU_TIER_EXTREME, 70, FAMILY_CHAINS,
                          0},
    [XY_CHAIN] = {"XY-chain", PASSDOKU_TIER_EXTREME, 70, FAMILY_CHAINS, 0},
    [ALTERNATING_CHAIN] = {"alternating inference chain", PASSDOKU_TIER_EXTREME, 70, FAMILY_CHAINS,
                           0},
    [W_WING] = {"W-wing", PASSDOKU_TIER_EXTREME, 71, FAMILY_W_WINGS, 0},
    [NISHIO] = {"Nishio forcing chain", PASSDOKU_TIER_EXTREME, 75, FAMILY_CONTRADICTIONS, 0},
    [CELL_FORCING] = {"cell forcing chain", PASSDOKU_TIER_EXTREME, 80, FAMILY_FORCING_CHAINS, 0},
    [REGION_FORCING] = {"region forcing chain", PASSDOKU_TIER_EXTREME, 80, FAMILY_FORCING_CHAINS,
                        0},
    [DYNAMIC_FORCING] = {"dynamic forcing chain", PASSDOKU_TIER_EXTREME, 85, FAMILY_CONTRADICTIONS,
                         0},
};
