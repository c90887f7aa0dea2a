/* The generator's rules for constraints, behind a header whose names do not meet the explainer's.
 */
#ifndef SUPPORT_FROZEN_RULES_H
#define SUPPORT_FROZEN_RULES_H

#include "passdoku.h"

/* What the rules of a tier below extreme leave in each cell of a generated puzzle. */
void apply_frozen_rules(uint64_t *candidates, const passdoku_puzzle *puzzle, passdoku_tier tier);

#endif
