#include "sudoku/grid/tier.h"

const char *const tier_names[TIERS + 1] = {"none", "easy", "medium", "hard", "expert", "extreme"};

const char *passdoku_tier_name(passdoku_tier tier)
{
    return (unsigned)tier < TIERS ? tier_names[tier] : NULL;
}
