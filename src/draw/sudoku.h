/* The picture of one diagram. */
#ifndef DRAW_SUDOKU_H
#define DRAW_SUDOKU_H

#include "draw/diagram.h"
#include "draw/slots.h"
#include "draw/symbol_glyphs.h"

enum sudoku_view {
    SUDOKU_PUZZLE,
    SUDOKU_SOLVED,
    SUDOKU_ANSWER_KEY, /* solved and compact: without the signs of constraints, and without tags */
};

/* In cells. Layers have their names below them. */
struct extent sudoku_extent(const struct diagram *diagram, enum sudoku_view view);

/* Its extent, and the least side of a cell at which it keeps to the style of the glyphs' canvas. */
struct footprint sudoku_footprint(struct symbol_glyphs *glyphs, const struct diagram *diagram,
                                  enum sudoku_view view);

/* `first` is its top left cell. */
void draw_sudoku(struct symbol_glyphs *glyphs, const struct diagram *diagram,
                 struct rectangle first, enum sudoku_view view);

#endif
