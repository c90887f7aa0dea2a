/* Puzzles from a key and a recipe (docs/format.md). */
#ifndef PASSDOKU_GENERATE_H
#define PASSDOKU_GENERATE_H

#include "key.h"
#include "puzzle.h"

/* Makes the puzzle of a recipe such as "passdoku/1 sudoku box=3x3 number=1"; NULL on failure. */
passdoku_status passdoku_generate(passdoku_context *context, passdoku_puzzle **puzzle,
                                  const uint8_t key[PASSDOKU_KEY_SIZE], const char *recipe);

#endif
