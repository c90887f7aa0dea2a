/* The transformation that a key stands for (docs/format.md, section 11). */
#ifndef SUDOKU_CANON_DISGUISE_H
#define SUDOKU_CANON_DISGUISE_H

#include "seed/stream.h"
#include "sudoku/canon/transformation.h"

void disguise_spell(char line[RECIPE_LINE_SIZE], passdoku_box box, uint64_t number);

/* Sets it to just the disguise of a plain sudoku, which keeps the shape of the boxes. */
void disguise_draw(passdoku_transformation *disguise, const uint8_t key[KEY_SIZE], passdoku_box box,
                   uint64_t number);

#endif
