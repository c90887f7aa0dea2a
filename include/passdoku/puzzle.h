/* A puzzle is a layout with clues. It may have pencil marks, a solution, symbols and a title. */
#ifndef PASSDOKU_PUZZLE_H
#define PASSDOKU_PUZZLE_H

#include "key.h"
#include "layout.h"
#include "symbols.h"

typedef struct passdoku_puzzle passdoku_puzzle;

/* The levels of difficulty. Each has the rules of those before it (docs/format.md, section 8). */
typedef enum {
    PASSDOKU_TIER_NONE,
    PASSDOKU_TIER_EASY,   /* hidden singles */
    PASSDOKU_TIER_MEDIUM, /* naked singles, locked candidates */
    PASSDOKU_TIER_HARD,   /* naked and hidden subsets of 2 to 4 */
    PASSDOKU_TIER_EXPERT, /* fish of 2 to 4 lines, XY- and XYZ-wings */
    PASSDOKU_TIER_EXTREME /* all else */
} passdoku_tier;

/* Returns a name such as "hard", or NULL after the last tier. */
const char *passdoku_tier_name(passdoku_tier tier);

/* Reads such a name, in any case. */
passdoku_status passdoku_tier_parse(passdoku_context *context, passdoku_tier *tier,
                                    const char *text);

/* Makes a puzzle of n = box_rows * box_columns symbols from n * n clues: 1..n, or 0 for empty. */
passdoku_status passdoku_puzzle_new(passdoku_context *context, passdoku_puzzle **puzzle,
                                    int box_rows, int box_columns, const uint8_t *clues);

/*
 * The same on any layout, with a clue or 0 for each cell. `marks` has the candidates of each empty
 * cell, with bit 0 for symbol 1. It and `symbols` may be NULL.
 */
passdoku_status passdoku_puzzle_of_layout(passdoku_context *context, passdoku_puzzle **puzzle,
                                          const passdoku_layout *layout, const uint8_t *clues,
                                          const uint64_t *marks, const passdoku_symbols *symbols);

/* The same with the layout and constraints of `like`, such as for a player's position. */
passdoku_status passdoku_puzzle_with_cells(passdoku_context *context, passdoku_puzzle **puzzle,
                                           const passdoku_puzzle *like, const uint8_t *clues,
                                           const uint64_t *marks, const passdoku_symbols *symbols);

/* Makes a puzzle of one's own from one that is only lent. It is NULL on failure. */
passdoku_status passdoku_puzzle_copy(passdoku_context *context, passdoku_puzzle **copy,
                                     const passdoku_puzzle *puzzle);

/* Lends its layout for as long as the puzzle lasts. */
const passdoku_layout *passdoku_puzzle_layout(const passdoku_puzzle *puzzle);

/* Tells whether the text that it was read from left the shape of its boxes to a guess. */
bool passdoku_puzzle_box_assumed(const passdoku_puzzle *puzzle);

/* Returns n, the number of symbols. A plain sudoku has n rows of n cells. */
int passdoku_puzzle_size(const passdoku_puzzle *puzzle);

/* Returns the number of cells, which in some variants is not n * n. */
int passdoku_puzzle_cells(const passdoku_puzzle *puzzle);

/* Writes the up to n cells of a region (from 0), and returns how many: 0 after the last region. */
int passdoku_puzzle_region(const passdoku_puzzle *puzzle, int *cells, int region);

/* Returns the clue 1..n in a cell (counted row by row from 0), or 0 if it has none. */
int passdoku_puzzle_clue(const passdoku_puzzle *puzzle, int cell);

/*
 * Returns the symbol 1..n that solves a cell, or 0 if there is no such cell or no solution yet. A
 * puzzle has one once it is generated or solved; one that its file claims does not count.
 */
int passdoku_puzzle_solution(const passdoku_puzzle *puzzle, int cell);

/* Returns how many cells have a clue. */
int passdoku_puzzle_clue_count(const passdoku_puzzle *puzzle);

/* Writes a bit for each cell, highest first, that is 1 for a clue. Returns (cells + 7) / 8. */
size_t passdoku_puzzle_mask(const passdoku_puzzle *puzzle, uint8_t *mask);

/* Lists the cells whose clue comes again in a region or breaks a constraint. Returns how many. */
int passdoku_puzzle_clashes(const passdoku_puzzle *puzzle, int *cells);

/* Writes for each cell the symbols that would not clash, as `marks` has them: none for a clue. */
void passdoku_puzzle_candidates(const passdoku_puzzle *puzzle, uint64_t *candidates);

/* Returns the pencil marks of all cells, or NULL if it has none. Ignore those of a clue. */
const uint64_t *passdoku_puzzle_marks(const passdoku_puzzle *puzzle);

/* Returns the text of a symbol 1..n, or NULL if there is no such symbol. */
const char *passdoku_puzzle_symbol(const passdoku_puzzle *puzzle, int symbol);

/* Returns the title that its file gives it, or NULL. */
const char *passdoku_puzzle_title(const passdoku_puzzle *puzzle);

/* Returns the id that its file gives it, or NULL. */
const char *passdoku_puzzle_id(const passdoku_puzzle *puzzle);

/* Returns the recipe that made it, or that its file claims for it, or NULL. */
const char *passdoku_puzzle_recipe(const passdoku_puzzle *puzzle);

/* Gives the settings of that recipe's key. Returns false, with zeros, if any is damaged. */
bool passdoku_puzzle_key_settings(const passdoku_puzzle *puzzle, passdoku_key_settings *settings);

/* Wipes and frees a puzzle. NULL is allowed. */
void passdoku_puzzle_free(passdoku_puzzle *puzzle);

#endif
