/*
 * What a puzzle has besides its rules. Its JSON and these parts are enough to store it whole, and
 * puzzles that have the same rules can be stored as their cells alone.
 */
#ifndef PASSDOKU_PARTS_H
#define PASSDOKU_PARTS_H

#include "format.h"
#include "puzzle.h"

typedef struct {
    const uint8_t *clues;
    const uint64_t *marks;   /* or NULL */
    const uint8_t *solution; /* or NULL */
    const char *recipe;      /* or NULL, also if the settings of its key are damaged */

    /* The name of its layout, or zeros. The regions of a jigsaw may not show it. */
    passdoku_box box;
    const char *variant;

    /* How it was written down, or zeros. */
    passdoku_format format;
    char separator;     /* between the cells of CSV */
    char empty[3];      /* the text of an empty cell */
    bool box_assumed;   /* nothing showed the shape of its boxes */
    bool layout_stated; /* by the text, and by no option */
} passdoku_puzzle_parts;

/* Lends them for as long as the puzzle lasts. */
passdoku_puzzle_parts passdoku_puzzle_get_parts(const passdoku_puzzle *puzzle);

/*
 * Makes a puzzle of these parts, with the rules, title, id and key settings of `like`. A recipe,
 * variant or `symbols` that is NULL stays as in `like`. It takes the caller's word that the
 * solution is one, and that the recipe made it. The puzzle is NULL on failure.
 */
passdoku_status passdoku_puzzle_of_parts(passdoku_context *context, passdoku_puzzle **puzzle,
                                         const passdoku_puzzle *like,
                                         const passdoku_puzzle_parts *parts,
                                         const passdoku_symbols *symbols);

#endif
