/* Finds a jigsaw's pieces in the borders that are drawn round them. */
#ifndef SUDOKU_FORMATS_TEXT_BORDERS_H
#define SUDOKU_FORMATS_TEXT_BORDERS_H

#include "sudoku/formats/text/table.h"

/* Labels a jigsaw's cells by the borders round them. Returns false if there are none, or a map. */
bool find_pieces(uint16_t *pieces, const struct table *table, struct window window,
                 const struct token *cells);

#endif
