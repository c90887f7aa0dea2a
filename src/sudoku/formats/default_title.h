/* What a generated puzzle with constraints is called where people play it. */
#ifndef SUDOKU_FORMATS_DEFAULT_TITLE_H
#define SUDOKU_FORMATS_DEFAULT_TITLE_H

enum { DEFAULT_TITLE_SIZE = 224 };

/*
 * Writes and returns a title such as "Anti-knight thermo sudoku". Returns NULL if the recipe is
 * NULL or names no constraints.
 */
const char *default_title(char title[DEFAULT_TITLE_SIZE], const char *recipe);

#endif
