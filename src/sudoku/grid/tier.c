#include "sudoku/grid/tier.h"

const char *const tier_names[TIERS + 1] = {"none", "easy", "medium", "hard", "expert", "extreme"};
