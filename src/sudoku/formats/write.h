/* A file of puzzles in any notation, one after another. */
#ifndef EXCHANGE_WRITE_ANY_H
#define EXCHANGE_WRITE_ANY_H

#include "sudoku/formats/parser.h"

enum { FLAW_SIZE = 200 };

/* Whether a puzzle can be written so. If not, `flaw` says why. */
bool style_holds(char flaw[FLAW_SIZE], struct style style, const struct layout *layout);

/* The same, whatever the symbols. */
bool notation_holds(char flaw[FLAW_SIZE], enum notation notation, const struct layout *layout);

/* The part of that which a foreign notation's program decides. A size of 0 is not known yet. */
bool program_accepts(char flaw[FLAW_SIZE], enum notation notation, int size, unsigned variant);

/* What stands between two puzzles. NOTATION_NONE is the start or the end of the file. */
void write_joint(struct buffer *text, enum notation before, enum notation after);

/* Adds the solution, or the position if that is NULL. JSON has both. */
void write_any(struct buffer *text, struct position position, const uint8_t *solution,
               struct style style);

/* Keeps the place of an entry that has an error: by its own text if it can, else by a comment. */
void write_unreadable(struct buffer *text, const struct entry *entry, enum notation notation);

#endif
