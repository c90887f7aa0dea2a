/* What is known of a grid, whether or not it can be solved. It owns none of its memory. */
#ifndef GRID_POSITION_H
#define GRID_POSITION_H

#include <string.h>

#include "base/bits.h"
#include "sudoku/grid/layout.h"

struct position {
    const struct layout *layout;
    const uint8_t *cells;  /* symbols 1..n, or 0 for empty */
    const uint64_t *marks; /* NULL, or the symbols that each empty cell may take, from bit 0 */
};

/* The symbols that a cell may take, before the other cells are looked at. */
static inline uint64_t position_allows(const struct position *position, int cell)
{
    if (position->cells[cell])
        return bit(position->cells[cell] - 1);
    return position->marks ? position->marks[cell] : first_bits(position->layout->symbols);
}

/* The same for every cell. */
static inline void position_candidates(uint64_t *candidates, const struct position *position)
{
    for (int cell = 0; cell < position->layout->cells; cell++)
        candidates[cell] = position_allows(position, cell);
}

static inline int position_clues(const struct position *position)
{
    int clues = 0;
    for (int cell = 0; cell < position->layout->cells; cell++)
        clues += position->cells[cell] != 0;
    return clues;
}

/* Whether a region has some symbol twice. */
static inline bool position_clashes(const struct position *position)
{
    const struct layout *layout = position->layout;
    uint16_t clues[MAX_CELLS + 1];
    int count = 0;
    for (int cell = 0; cell < layout->cells; cell++) { /* with no branch to mispredict */
        clues[count] = (uint16_t)cell;
        count += position->cells[cell] != 0;
    }
    uint64_t held[MAX_REGIONS], twice = 0;
    memset(held, 0, (size_t)layout->regions * sizeof *held);
    while (count--) {
        const uint64_t symbol = bit(position->cells[clues[count]] - 1);
        const struct list regions = layout->regions_of[clues[count]];
        for (int i = 0; i < regions.count; i++) {
            twice |= held[regions.items[i]] & symbol;
            held[regions.items[i]] |= symbol;
        }
    }
    return twice;
}

#endif
