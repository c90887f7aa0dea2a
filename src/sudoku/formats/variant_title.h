/* What a puzzle without a title is called in a picture or link. */
#ifndef SUDOKU_FORMATS_VARIANT_TITLE_H
#define SUDOKU_FORMATS_VARIANT_TITLE_H

#include "sudoku/grid/puzzle.h"

enum { VARIANT_TITLE_SIZE = 224 };

/* Writes and returns words such as "Diagonal anti-knight thermo", or none for a plain sudoku. */
char *variant_title(char title[VARIANT_TITLE_SIZE], unsigned variant, unsigned named);

/* The same for the layout and the constraints that a puzzle has, whatever it was made from. */
char *variant_title_of(char title[VARIANT_TITLE_SIZE], const passdoku_puzzle *puzzle);

#endif
