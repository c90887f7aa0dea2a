/*
 * The ratings are Sudoku Explainer's, and for the patterns that it lacks those of its successor,
 * Sukaku Explainer. Neither names finned fish or the W-wing, which are rated as what those
 * programs take them for: grouped strong links, and a chain of six.
 */
#include "sudoku/explain/technique.h"

#include "sudoku/explain/techniques/finders.h"

const struct method methods[TECHNIQUES] = {
    [LAST_CELL] = {"last cell", PASSDOKU_TIER_EASY, 10, find_hidden_singles, 0},
    [HIDDEN_SINGLE] = {"hidden single", PASSDOKU_TIER_EASY, 12, find_hidden_singles, 0},
    [HIDDEN_SINGLE_IN_LINE] = {"hidden single in a line", PASSDOKU_TIER_EASY, 15,
                               find_hidden_singles, 0},

    [NAKED_SINGLE] = {"naked single", PASSDOKU_TIER_MEDIUM, 23, find_naked_singles, 0},
    [POINTING] = {"pointing", PASSDOKU_TIER_MEDIUM, 26, find_locked_candidates, 0},
    [CLAIMING] = {"claiming", PASSDOKU_TIER_MEDIUM, 28, find_locked_candidates, 0},

    [NAKED_PAIR] = {"naked pair", PASSDOKU_TIER_HARD, 30, find_naked_subsets, 2},
    [HIDDEN_PAIR] = {"hidden pair", PASSDOKU_TIER_HARD, 34, find_hidden_subsets, 2},
    [NAKED_TRIPLE] = {"naked triple", PASSDOKU_TIER_HARD, 36, find_naked_subsets, 3},
    [HIDDEN_TRIPLE] = {"hidden triple", PASSDOKU_TIER_HARD, 40, find_hidden_subsets, 3},
    [NAKED_QUAD] = {"naked quad", PASSDOKU_TIER_HARD, 50, find_naked_subsets, 4},
    [HIDDEN_QUAD] = {"hidden quad", PASSDOKU_TIER_HARD, 54, find_hidden_subsets, 4},

    [GENERAL_PAIR] = {"generalised naked pair", PASSDOKU_TIER_EXPERT, 30, find_general_pairs, 0},
    [X_WING] = {"X-wing", PASSDOKU_TIER_EXPERT, 32, find_fish, 2},
    [SWORDFISH] = {"swordfish", PASSDOKU_TIER_EXPERT, 38, find_fish, 3},
    [XY_WING] = {"XY-wing", PASSDOKU_TIER_EXPERT, 42, find_wings, 2},
    [XYZ_WING] = {"XYZ-wing", PASSDOKU_TIER_EXPERT, 44, find_wings, 3},
    [JELLYFISH] = {"jellyfish", PASSDOKU_TIER_EXPERT, 52, find_fish, 4},

    [SKYSCRAPER] = {"skyscraper", PASSDOKU_TIER_EXTREME, 40, find_turbot_fish, 0},
    [KITE] = {"two-string kite", PASSDOKU_TIER_EXTREME, 41, find_turbot_fish, 0},
    [TURBOT_FISH] = {"turbot fish", PASSDOKU_TIER_EXTREME, 42, find_turbot_fish, 0},
    [EMPTY_RECTANGLE] = {"empty rectangle", PASSDOKU_TIER_EXTREME, 43, find_turbot_fish, 0},
    [FINNED_X_WING] = {"finned X-wing", PASSDOKU_TIER_EXTREME, 43, find_finned_fish, 2},
    [GROUPED_TURBOT_FISH] = {"grouped turbot fish", PASSDOKU_TIER_EXTREME, 43, find_turbot_fish, 0},
    [RECTANGLE_1] = {"unique rectangle type 1", PASSDOKU_TIER_EXTREME, 45, find_rectangles, 0},
    [RECTANGLE_2] = {"unique rectangle type 2", PASSDOKU_TIER_EXTREME, 45, find_rectangles, 0},
    [RECTANGLE_4] = {"unique rectangle type 4", PASSDOKU_TIER_EXTREME, 45, find_rectangles, 0},
    [RECTANGLE_3] = {"unique rectangle type 3", PASSDOKU_TIER_EXTREME, 46, find_rectangles, 0},
    [X_CHAIN] = {"X-chain", PASSDOKU_TIER_EXTREME, 54, find_chains, 0},
    [WXYZ_WING] = {"WXYZ-wing", PASSDOKU_TIER_EXTREME, 55, find_large_wings, 4},
    [BUG_1] = {"BUG type 1", PASSDOKU_TIER_EXTREME, 56, find_bugs, 0},
    [BUG_2] = {"BUG type 2", PASSDOKU_TIER_EXTREME, 57, find_bugs, 0},
    [FINNED_SWORDFISH] = {"finned swordfish", PASSDOKU_TIER_EXTREME, 57, find_finned_fish, 3},
    [FINNED_JELLYFISH] = {"finned jellyfish", PASSDOKU_TIER_EXTREME, 61, find_finned_fish, 4},
    [VWXYZ_WING] = {"VWXYZ-wing", PASSDOKU_TIER_EXTREME, 62, find_large_wings, 5},
    [XY_LOOP] = {"XY-loop", PASSDOKU_TIER_EXTREME, 65, find_chains, 0},
    [ALTERNATING_LOOP] = {"alternating inference loop", PASSDOKU_TIER_EXTREME, 70, find_chains, 0},
    [XY_CHAIN] = {"XY-chain", PASSDOKU_TIER_EXTREME, 70, find_chains, 0},
    [ALTERNATING_CHAIN] = {"alternating inference chain", PASSDOKU_TIER_EXTREME, 70, find_chains,
                           0},
    [W_WING] = {"W-wing", PASSDOKU_TIER_EXTREME, 71, find_w_wings, 0},
    [NISHIO] = {"Nishio forcing chain", PASSDOKU_TIER_EXTREME, 75, find_contradictions, 0},
    [CELL_FORCING] = {"cell forcing chain", PASSDOKU_TIER_EXTREME, 80, find_forcing_chains, 0},
    [REGION_FORCING] = {"region forcing chain", PASSDOKU_TIER_EXTREME, 80, find_forcing_chains, 0},
    [DYNAMIC_FORCING] = {"dynamic forcing chain", PASSDOKU_TIER_EXTREME, 85, find_contradictions,
                         0},
};
