/*
 * All that the rules of a tier deduce from a growing set of clues, in any layout whose solution is
 * known. It works like sudoku/generate/rules/closure.h, but stores the candidates, so that any rule
 * can strike one.
 */
#ifndef SUDOKU_GENERATE_RULES_TIER_STATE_H
#define SUDOKU_GENERATE_RULES_TIER_STATE_H

#include "base/bits.h"
#include "sudoku/grid/layout.h"
#include "sudoku/grid/tier.h"

/* Where a cell lies in one of its regions. */
struct seat {
    uint16_t region;
    uint8_t puzzle;
    bool full; /* the region must hold every symbol */
};

/* What has changed in a region since the rules last looked at it. */
struct news {
    uint64_t symbols, positions;
};

/* Tables by region have n entries for each, one for every symbol or every position. */
struct notes {
    const passdoku_layout *layout;
    const uint8_t *solution;
    passdoku_tier tier;

    /* One level of the stack, in one block, so that a push is one memcpy. */
    uint64_t *candidates; /* by cell */
    uint64_t *places;     /* by region and symbol: the positions where it is a candidate */
    bool *filled;         /* by cell */

    struct news *news;   /* by region */
    struct seat **seats; /* by cell; its last one lies just before the next cell's first */
    int8_t *home;        /* by region and symbol: its position in the solution, or -1 */
    uint16_t *queue, *head, *tail; /* the cells that are singles */
    int next_region;
    size_t size, level_size;
};

/* For a tier below extreme, with no clues and room for `depth` pushes. NULL if memory ran out. */
struct notes *notes_new(const passdoku_layout *layout, const uint8_t *solution, passdoku_tier tier,
                        int depth);

/* These do what their namesakes in sudoku/generate/rules/closure.h do. */
void notes_free(struct notes *notes);
void notes_push(struct notes *notes);
void notes_pop(struct notes *notes);
void notes_add(struct notes *notes, int cell);
bool notes_reach(struct notes *notes, const uint16_t *goals, int count);

/* ---- For the rules ---- */

static inline uint64_t *places_in(const struct notes *notes, int region)
{
    return notes->places + (ptrdiff_t)region * notes->layout->symbols;
}

static inline const int8_t *homes_in(const struct notes *notes, int region)
{
    return notes->home + (ptrdiff_t)region * notes->layout->symbols;
}

static inline int cell_at(const struct notes *notes, int region, int puzzle)
{
    return notes->layout->cells_in[region].items[puzzle];
}

/* Strikes each of the symbols from each of a region's positions, where it is still a candidate. */
void notes_strike(struct notes *notes, int region, uint64_t positions, uint64_t symbols);

#endif
