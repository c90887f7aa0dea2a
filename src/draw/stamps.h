/* The symbols of a puzzle, ready to be put into cells: as text, as pictures or as colours. */
#ifndef DRAW_STAMPS_H
#define DRAW_STAMPS_H

#include "draw/script.h"
#include "text/symbols.h"

enum role { AS_CLUE, AS_ANSWER, ROLES };

struct stamps {
    struct script *scripts[ROLES][MAX_SYMBOLS];
    struct symbols symbols;
    enum { STAMP_TEXT, STAMP_PICTURE, STAMP_COLOUR } kind;
    double sizes[MAX_SYMBOLS]; /* of the type, in a cell whose side is 1 */
    uint32_t colours[MAX_SYMBOLS];
};

void stamps_open(struct stamps *stamps);

/* Returns whether the machine's fonts had every character. */
bool stamps_close(struct stamps *stamps);

/* Makes them for these symbols, unless they are already. */
void stamps_cut(struct stamps *stamps, struct symbols symbols);

/* Puts a symbol, from 1, into a square. An answer is lighter than a clue. */
void stamp(const struct stamps *stamps, cairo_t *pen, struct rectangle square, int symbol,
           enum role role);

#endif
