/* What a generated puzzle with constraints but no title is called in a picture or link. */
#ifndef SUDOKU_FORMATS_VARIANT_TITLE_H
#define SUDOKU_FORMATS_VARIANT_TITLE_H

enum { VARIANT_TITLE_SIZE = 224 };

/* Writes and returns words such as "Diagonal anti-knight thermo", or none if `named` is empty. */
char *variant_title(char title[VARIANT_TITLE_SIZE], unsigned variant, unsigned named);

#endif
