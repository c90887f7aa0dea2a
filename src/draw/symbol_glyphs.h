/* The symbols of a puzzle, ready to be put into cells: as text, as pictures or as colours. */
#ifndef DRAW_SYMBOL_GLYPHS_H
#define DRAW_SYMBOL_GLYPHS_H

#include "draw/text_run.h"
#include "sudoku/grid/symbols.h"

/* The least type, in points, for a symbol and for a note beside it. */
enum { LEGIBLE_SYMBOL = 5, LEGIBLE_NOTE = 4 };

enum role { AS_CLUE, AS_ANSWER, ROLES };

struct stamps {
    struct symbols symbols;
    struct stamp {
        struct script *scripts[ROLES];
        enum { STAMP_TEXT, STAMP_PICTURE, STAMP_COLOUR } kind;
        double size; /* of its type, in a cell whose side is 1 */
        uint32_t colour;
    } each[MAX_SYMBOLS];
};

void stamps_open(struct stamps *stamps);
void stamps_close(struct stamps *stamps);

/* Makes them for these symbols, unless they are already. */
void stamps_choose(struct stamps *stamps, struct symbols symbols);

/* The least side of a cell, in points, in which each can be read. */
double stamps_legible_side(const struct stamps *stamps);

/* Puts a symbol, from 1, into a square. An answer is lighter than a clue. */
void stamp(const struct stamps *stamps, cairo_t *pen, struct rectangle square, int symbol,
           enum role role);

#endif
