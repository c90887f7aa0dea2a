#include "cli/options/choices.h"

#include "passdoku.h"

struct choices choices_of(enum option option)
{
    if (option == OPT_BASE)
        return (struct choices){{"mixed", "standard"}};
    if (option == OPT_SHOW)
        return (struct choices){{"puzzle", "solution", "mask"}};
    struct choices choices = {0};
    for (int i = 0; i < MAX_CHOICES; i++)
        choices.words[i] = option == OPT_VARIANT  ? passdoku_parser_variant_name(i)
                           : option == OPT_DESIGN ? passdoku_design_word(i)
                           : option == OPT_SYMMETRY
                               ? passdoku_symmetry_name((passdoku_symmetry)i)
                               : passdoku_tier_name((passdoku_tier)(PASSDOKU_TIER_EASY + i));
    return choices;
}

struct choices layout_choices(void)
{
    struct choices choices = {0};
    for (int i = 0; i < MAX_CHOICES; i++)
        choices.words[i] = passdoku_variant_name(i);
    return choices;
}
