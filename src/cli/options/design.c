#include "cli/options/design.h"

#include <string.h>

#include "cli/options/choices.h"

passdoku_design call_design(const struct call *call)
{
    const struct choices bases = choices_of(OPT_BASE);
    const int base = call_choice(call, OPT_BASE, bases.words, -1);
    const passdoku_design design = {call->values[OPT_DESIGN],
                                    base >= 0 && strcmp(bases.words[base], "mixed") == 0};
    must(call->context, passdoku_design_check(call->context, design), NULL);
    return design;
}
