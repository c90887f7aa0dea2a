/* The transformation that a key stands for (docs/format.md, section 11). */
#ifndef CENSUS_DISGUISE_H
#define CENSUS_DISGUISE_H

#include "sudoku/canon/transformation.h"
#include "seed/stream.h"

void disguise_spell(char line[RECIPE_LINE_SIZE], struct box box, uint64_t number);

/* It keeps the shape of the boxes. */
void disguise_draw(struct transformation *disguise, const uint8_t key[KEY_SIZE], struct box box,
                   uint64_t number);

#endif
