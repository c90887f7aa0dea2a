/* Puzzles that have all their cells on one line. Each function hands in one entry. */
#ifndef READ_FLAT_H
#define READ_FLAT_H

#include "read/intake.h"
#include "read/row.h"

/* `entry` has its line and source, and its notation. */
void read_flat(struct intake *intake, struct entry entry, const struct row *row);

/* The same of a text with a character for each cell. It uses `scratch`. */
void read_characters(struct intake *intake, struct entry entry, const char *text, size_t size,
                     struct row *scratch);

/* Whether these are the 81 dots and digits that most collections consist of. */
bool is_nine_digits(const char *text, size_t size);

#endif
