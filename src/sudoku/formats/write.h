/* A file of puzzles in any notation, one after another. */
#ifndef SUDOKU_FORMATS_WRITE_H
#define SUDOKU_FORMATS_WRITE_H

#include "sudoku/formats/parser.h"

enum { FLAW_SIZE = 200 };

/* Whether a puzzle can be written so. If not, `flaw` says why. */
bool style_holds(char flaw[FLAW_SIZE], struct style style, const passdoku_layout *layout);

/* The same, whatever the symbols. */
bool format_holds(char flaw[FLAW_SIZE], passdoku_format format, const passdoku_layout *layout);

/* The part of that which a foreign notation's program decides. A size of 0 is not known yet. */
bool program_accepts(char flaw[FLAW_SIZE], passdoku_format format, int size, unsigned variant);

/* What stands between two puzzles. PASSDOKU_FORMAT_NONE is the start or the end of the file. */
void write_joint(struct buffer *text, passdoku_format before, passdoku_format after);

/* Adds the solution, or the position if that is NULL. JSON has both. */
void write_any(struct buffer *text, passdoku_puzzle puzzle, const uint8_t *solution,
               struct style style);

/* Keeps the place of an entry that has an error: by its own text if it can, else by a comment. */
void write_unreadable(struct buffer *text, const passdoku_entry *entry, passdoku_format format);

#endif
