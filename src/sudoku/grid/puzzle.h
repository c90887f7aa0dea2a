/*
 * The one type that holds a puzzle, whether or not it can be solved. Within the library it is
 * mostly a view of memory that someone else owns. One that a caller owns is a single allocation.
 */
#ifndef SUDOKU_GRID_PUZZLE_H
#define SUDOKU_GRID_PUZZLE_H

#include <string.h>

#include "base/bits.h"
#include "passdoku/puzzle.h"
#include "sudoku/grid/constraint.h"
#include "sudoku/grid/style.h"

struct passdoku_puzzle {
    const passdoku_layout *layout;
    const uint8_t *clues;    /* symbols 1..n, or 0 for empty */
    const uint64_t *marks;   /* NULL, or the symbols that each empty cell may take, from bit 0 */
    const uint8_t *solution; /* NULL, or symbols 1..n */
    struct span constraints; /* packed, and checked against the layout */

    /* How it was written down, or zeros. */
    struct style style;
    struct span metadata;
    bool box_assumed;   /* nothing showed the shape of its boxes */
    bool layout_stated; /* by the file, and by no setting */
};

/* Those that it was written with, or else the numbers. */
static inline struct symbols puzzle_symbols(const passdoku_puzzle *puzzle)
{
    return puzzle->style.symbols.count ? puzzle->style.symbols : symbols_numbers();
}

/* A view of other clues and marks under the same rules. */
static inline passdoku_puzzle puzzle_with_cells(const passdoku_puzzle *puzzle, const uint8_t *clues,
                                                const uint64_t *marks)
{
    return (passdoku_puzzle){puzzle->layout, clues, marks, .constraints = puzzle->constraints};
}

/* Fails unless the clues, marks and symbols (or NULL) that a caller gives suit its layout. */
passdoku_status puzzle_check(passdoku_context *context, const passdoku_puzzle *puzzle,
                             const passdoku_symbols *symbols);

/* For a puzzle that a caller owns. */
void puzzle_keep_solution(passdoku_puzzle *puzzle, const uint8_t *solution);

/* The symbols that a cell may take, before the other cells are looked at. */
static inline uint64_t puzzle_allows(const passdoku_puzzle *puzzle, int cell)
{
    if (puzzle->clues[cell])
        return bit(puzzle->clues[cell] - 1);
    return puzzle->marks ? puzzle->marks[cell] : first_bits(puzzle->layout->symbols);
}

/* The same for every cell. */
static inline void puzzle_candidates(uint64_t *candidates, const passdoku_puzzle *puzzle)
{
    for (int cell = 0; cell < puzzle->layout->cells; cell++)
        candidates[cell] = puzzle_allows(puzzle, cell);
}

/* Whether a region has some symbol twice. */
static inline bool puzzle_clashes(const passdoku_puzzle *puzzle)
{
    const passdoku_layout *layout = puzzle->layout;
    uint16_t clues[MAX_CELLS + 1];
    int count = 0;
    for (int cell = 0; cell < layout->cells; cell++) { /* with no branch to mispredict */
        clues[count] = (uint16_t)cell;
        count += puzzle->clues[cell] != 0;
    }
    uint64_t held[MAX_REGIONS], twice = 0;
    memset(held, 0, (size_t)layout->regions * sizeof *held);
    while (count--) {
        const uint64_t symbol = bit(puzzle->clues[clues[count]] - 1);
        const struct list regions = layout->regions_of[clues[count]];
        for (int i = 0; i < regions.count; i++) {
            twice |= held[regions.items[i]] & symbol;
            held[regions.items[i]] |= symbol;
        }
    }
    return twice;
}

#endif
