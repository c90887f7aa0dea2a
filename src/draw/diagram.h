/*
 * A puzzle as it is drawn, in one piece of memory that points to nothing. So it can wait in a file
 * for its page. It needs no cairo.
 */
#ifndef DRAW_DIAGRAM_H
#define DRAW_DIAGRAM_H

#include "sudoku/generate/recipe.h"
#include "sudoku/grid/puzzle.h"
#include "sudoku/grid/symbols.h"

/* Where a symbol may not repeat, as flags. */
enum {
    IN_ROW = 1 << 0,
    IN_COLUMN = 1 << 1,
    IN_TILE = 1 << 2,
    IN_FALLING = 1 << 3, /* diagonal */
    IN_RISING = 1 << 4,
    IN_WINDOW = 1 << 5,
    IN_PLACE = 1 << 6, /* the same one in each box */
    IN_PILLAR = 1 << 7,
    IN_TAGGED = 1 << 8, /* any other region */

    IN_DIAGONAL = IN_FALLING | IN_RISING
};

enum { MAX_TAGS = 4 }; /* one in each corner of a cell */

struct diagram_cell {
    uint64_t marks;
    uint16_t tags[MAX_TAGS]; /* from 1, and then zeros */
    uint16_t within;         /* those flags */
    int16_t tile;
    uint8_t clue, answer; /* 0 for none */
    uint8_t place;        /* in its box, if that counts */
    bool is_cell;
};

struct diagram {
    size_t size; /* with its cells, and the texts that follow them */
    uint64_t number;
    passdoku_tier tier;   /* PASSDOKU_TIER_NONE if it is not known */
    struct recipe recipe; /* if it was made from one */
    int symbols;
    unsigned within; /* of any cell */
    bool solved, is_variant;
    int grids; /* 0 unless rows or columns are parts of longer ones */
    struct place corners[MAX_GRIDS];
    int layers, rows, columns;
    struct diagram_cell cells[]; /* by place */
};

/*
 * Makes one without a number, tier or recipe, or returns NULL. `solution` may be NULL.
 * `key_settings` is as a footer shows them.
 */
struct diagram *diagram_new(const passdoku_puzzle *puzzle, const uint8_t *solution,
                            struct symbols symbols, const char *title, const char *key_settings);

/* The same with no clues and no texts. */
struct diagram *diagram_of_layout(const passdoku_layout *layout);

/* Wipes it too. NULL is allowed. */
void diagram_free(struct diagram *diagram);

struct symbols diagram_symbols(const struct diagram *diagram);
const char *diagram_title(const struct diagram *diagram);
const char *diagram_key_settings(const struct diagram *diagram);

/* NULL in a gap, and beyond the rows and columns. */
const struct diagram_cell *diagram_cell_at(const struct diagram *diagram, int layer, int row,
                                           int column);

struct extent {
    int rows, columns;
};

/* Layers lie side by side, row by row, a cell apart. This is all that they take. */
struct extent diagram_extent(const struct diagram *diagram);

/* And this is what lies above and to the left of one. */
struct extent diagram_offset(const struct diagram *diagram, int layer);

#endif
