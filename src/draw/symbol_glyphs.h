/* The symbols of a puzzle, ready to be put into cells: as text, as emoji or as colours. */
#ifndef DRAW_SYMBOL_GLYPHS_H
#define DRAW_SYMBOL_GLYPHS_H

#include "draw/text_run.h"
#include "sudoku/grid/symbols.h"

/* The least type, in points, that can be read: for a symbol, and for a note beside it. */
enum { LEGIBLE_SYMBOL = 5, LEGIBLE_NOTE = 4 };

enum { SHAPED_SIZE = 24 }; /* of all its runs, which are scaled as they are drawn */

enum role { AS_CLUE, AS_ANSWER, AS_MARK };

struct symbol_glyphs {
    struct canvas *canvas;
    double cell_side; /* in points, of the diagram that is being drawn */
    bool over_signs;  /* of its constraints, against which an answer needs darker ink */
    passdoku_symbols symbols;
    struct glyph {
        struct text_run *runs[2]; /* regular and bold */
        struct shaped_text shaped[2];
        enum { GLYPH_TEXT, GLYPH_EMOJI, GLYPH_COLOUR } kind;
        double size, largest; /* of its type, in a cell whose side is 1 */
        uint32_t colour;
    } each[MAX_SYMBOLS];
    struct glyph_batch batch;
    struct text_run *layer_name;
};

void symbol_glyphs_init(struct symbol_glyphs *glyphs, struct canvas *canvas);
void symbol_glyphs_free(struct symbol_glyphs *glyphs);

/* Makes them for these symbols, unless they are already. */
void symbol_glyphs_choose(struct symbol_glyphs *glyphs, struct symbols symbols);

/* The least side of a cell, in points, in which each can be read at its usual size. */
double symbol_glyphs_legible_side(const struct symbol_glyphs *glyphs);

/* The least side of a square, in points, that holds each at the size that the style asks for. */
double symbol_glyphs_least_side(const struct symbol_glyphs *glyphs, enum role role);

/*
 * Puts a symbol, from 1, into a square, where a cell's side is 1. An answer is lighter than a clue.
 * It may wait for symbol_glyphs_flush, and is quickest among others of its role.
 */
void draw_symbol(struct symbol_glyphs *glyphs, struct rectangle square, int symbol, enum role role);

void symbol_glyphs_flush(struct symbol_glyphs *glyphs);

#endif
