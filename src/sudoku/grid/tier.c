#include "sudoku/grid/tier.h"

#include "base/text/choice.h"

const char *const tier_names[TIERS + 1] = {"none", "easy", "medium", "hard", "expert", "extreme"};

const char *passdoku_tier_name(passdoku_tier tier)
{
    return (unsigned)tier < TIERS ? tier_names[tier] : NULL;
}

passdoku_status passdoku_tier_parse(passdoku_context *context, passdoku_tier *tier,
                                    const char *text)
{
    int choice;
    const passdoku_status status =
        parse_choice(context, &choice, "the difficulty", text, tier_names);
    *tier = (passdoku_tier)choice;
    return status;
}
