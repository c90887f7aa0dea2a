/* Thermometers, arrows, whispers and renbans are all found by one search (docs/format.md, 12.4). */
#ifndef SUDOKU_GENERATE_CONSTRAINED_LINES_H
#define SUDOKU_GENERATE_CONSTRAINED_LINES_H

#include "sudoku/generate/constrained/puzzle_builder.h"

enum { LINE_KINDS = KIND(THERMO) | KIND(ARROW) | KIND(WHISPER) | KIND(RENBAN) };

/* Adds lines of the recipe's kinds until no more fit. */
void lay_lines(struct puzzle_builder *builder);

/* Whether an item is a line that is long enough and true of the solution. */
bool is_true_line(const struct puzzle_builder *builder, const struct item *line);

#endif
