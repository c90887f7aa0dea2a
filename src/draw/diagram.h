/*
 * A puzzle as it is drawn, in one piece of memory that does not need its layout. So it can wait in
 * a buffer or a file for its page.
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

struct field {
    uint64_t marks;
    uint16_t tags[MAX_TAGS]; /* from 1, and then zeros */
    uint16_t within;         /* those flags */
    int16_t tile;
    uint8_t clue, answer; /* 0 for none */
    uint8_t place;        /* in its box, if that counts */
    bool is_cell;
};

struct diagram {
    size_t size; /* with the fields */
    uint64_t number;
    passdoku_tier tier;   /* PASSDOKU_TIER_NONE if it is not known */
    struct recipe recipe; /* if it was made from one */
    struct symbols symbols;
    unsigned within; /* of any field */
    bool solved, is_variant;
    int grids; /* 0 unless rows or columns are parts of longer ones */
    struct spot corners[MAX_GRIDS];
    int layers, rows, columns;
    struct field fields[]; /* by spot */
};

/* Whether no cell needs more than MAX_TAGS. */
bool diagram_holds(const passdoku_layout *layout);

/*
 * Adds one to a buffer that has nothing but diagrams; NULL if memory ran out. `solution` may be
 * NULL. The names of the symbols must outlast it.
 */
struct diagram *diagram_add(struct buffer *out, passdoku_puzzle puzzle, const uint8_t *solution,
                            struct symbols symbols);

/* The one that starts at `*at`, which it moves on to the next. */
static inline const struct diagram *diagram_next(const struct buffer *diagrams, size_t *at)
{
    const struct diagram *diagram = (const void *)(diagrams->bytes + *at);
    *at += diagram->size;
    return diagram;
}

/* NULL in a gap, and beyond the rows and columns. */
const struct field *diagram_field(const struct diagram *diagram, int layer, int row, int column);

struct extent {
    int rows, columns;
};

/* Layers lie side by side, row by row, a cell apart. This is all that they take. */
struct extent diagram_extent(const struct diagram *diagram);

/* And this is what lies above and to the left of one. */
struct extent diagram_offset(const struct diagram *diagram, int layer);

#endif
