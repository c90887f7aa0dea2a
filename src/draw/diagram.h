/*
 * A puzzle as it is drawn, in one piece of memory that points to nothing. So it can wait in a file
 * for its page. It needs no cairo.
 */
#ifndef DRAW_DIAGRAM_H
#define DRAW_DIAGRAM_H

#include "draw/signs/shape.h"
#include "sudoku/generate/recipe.h"
#include "sudoku/grid/puzzle.h"
#include "sudoku/grid/region_looks.h"
#include "sudoku/grid/symbols.h"

enum { MAX_TAGS = 4 }; /* one in each corner of a cell */

struct diagram_cell {
    uint64_t marks;
    uint16_t tags[MAX_TAGS]; /* from 1, and then zeros */
    uint16_t within;         /* the looks of its regions */
    int16_t tile;
    uint8_t clue, answer; /* 0 for none */
    uint8_t place;        /* in its box, if that counts */
    bool is_cell;
};

struct diagram {
    size_t size; /* with its cells, and the shapes and texts that follow them */
    uint64_t number;
    passdoku_tier tier;   /* PASSDOKU_TIER_NONE if it is not known */
    struct recipe recipe; /* if it was made from one */
    int symbols;
    unsigned within;     /* of any cell */
    bool solved, marked; /* whether it has answers, and pencil marks */
    struct signs signs;
    int layers, rows, columns;
    struct diagram_cell cells[]; /* by place */
};

/* What a diagram shows besides cells. Any text may be NULL. */
struct diagram_notes {
    const char *title, *variant;
    const char *key_settings; /* as a footer shows them */
    const char *rules;        /* each sentence on a line of its own */
    const char *undrawn;      /* one more such sentence, for constraints that have no sign */
    struct signs signs;
    const void *shapes;
};

/* Makes one without a number, tier or recipe, or returns NULL. `solution` may be NULL. */
struct diagram *diagram_new(const passdoku_puzzle *puzzle, const uint8_t *solution,
                            struct symbols symbols, struct diagram_notes notes);

/* The same with no clues and no texts. */
struct diagram *diagram_of_layout(const passdoku_layout *layout);

/* Wipes it too. NULL is allowed. */
void diagram_free(struct diagram *diagram);

const struct shape *diagram_shapes(const struct diagram *diagram);
struct symbols diagram_symbols(const struct diagram *diagram);
const char *diagram_title(const struct diagram *diagram);
const char *diagram_variant(const struct diagram *diagram); /* such as "Diagonal killer", or "" */
const char *diagram_key_settings(const struct diagram *diagram);
const char *diagram_rules(const struct diagram *diagram);
const char *diagram_undrawn(const struct diagram *diagram);

/* NULL in a gap, and beyond the rows and columns. */
const struct diagram_cell *diagram_cell_at(const struct diagram *diagram, int layer, int row,
                                           int column);

struct extent {
    int rows, columns;
};

/* Layers lie side by side, row by row, a cell apart. This is all that they take, with margins. */
struct extent diagram_extent(const struct diagram *diagram, struct margins margins);

/* And this is what lies above and to the left of one. */
struct extent diagram_offset(const struct diagram *diagram, struct margins margins, int layer);

#endif
