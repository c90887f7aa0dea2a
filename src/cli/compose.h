/* Makes the steps of transform into one transformation of a puzzle. */
#ifndef CLI_COMPOSE_H
#define CLI_COMPOSE_H

#include "cli/options/transform.h"
#include "sudoku/formats/write.h"

/* What the steps do to a puzzle whose disguise has this number. If they do not fit, says why. */
bool compose_steps(char flaw[FLAW_SIZE], struct transformation *transformation,
                   const struct transform_steps *steps, const passdoku_entry *entry,
                   uint64_t number);

#endif
