/* A file of puzzles in any notation, one after another. */
#ifndef SUDOKU_FORMATS_WRITE_H
#define SUDOKU_FORMATS_WRITE_H

#include "passdoku/write.h"
#include "sudoku/formats/parser.h"

enum { FLAW_SIZE = 200 };

/* Whether a puzzle can be written so. If not, `flaw` says why. */
bool style_holds(char flaw[FLAW_SIZE], struct style style, const passdoku_layout *layout);

/* The same, whatever the symbols. */
bool format_holds(char flaw[FLAW_SIZE], passdoku_format format, const passdoku_layout *layout);

/* What stands between two puzzles. PASSDOKU_FORMAT_NONE is the start or the end of the file. */
void write_joint(struct buffer *text, passdoku_format before, passdoku_format after);

#endif
