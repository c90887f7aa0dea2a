/* A puzzle with its title, id and recipe, written so that all of them read back. */
#ifndef SUDOKU_FORMATS_WRITE_CAPTION_H
#define SUDOKU_FORMATS_WRITE_CAPTION_H

#include "sudoku/formats/caption.h"

/* As write_as_text. OpenSudoku gets no caption: it takes only the `data` of a game from our files.
 */
void write_captioned(struct buffer *text, const passdoku_puzzle *puzzle, const struct style *style,
                     struct caption caption);

#endif
