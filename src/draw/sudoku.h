/* The picture of one diagram, and what a solver must be told about it. */
#ifndef DRAW_SUDOKU_H
#define DRAW_SUDOKU_H

#include "draw/diagram.h"
#include "draw/stamps.h"

/* In cells. Layers have their names below them. */
struct extent sudoku_extent(const struct diagram *diagram);

/* `first` is its top left cell. */
void draw_sudoku(cairo_t *pen, struct stamps *stamps, const struct diagram *diagram,
                 struct rectangle first, bool answered);

/* Adds the rules and the symbols as sentences, unless they are the usual ones. */
void say_rules(struct buffer *text, const struct diagram *diagram);

#endif
