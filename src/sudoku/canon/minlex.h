/* The least of all forms that a small plain sudoku can be transformed into (docs/solving.md). */
#ifndef SUDOKU_CANON_MINLEX_H
#define SUDOKU_CANON_MINLEX_H

#include "passdoku/canon.h"
#include "sudoku/grid/box.h"

enum { MINLEX_SIDE = PASSDOKU_MAX_FORM_SIZE, MINLEX_CELLS = MINLEX_SIDE * MINLEX_SIDE };

/*
 * For up to 9 symbols, none of which repeats in a row or column. The form's boxes are no taller
 * than wide.
 */
void minlex(uint8_t *form, const uint8_t *cells, passdoku_box box);

#endif
