/* From a key and a plain recipe to a puzzle. sudoku/generate/generator.h takes any recipe. */
#ifndef SUDOKU_GENERATE_PLAIN_PUZZLE_H
#define SUDOKU_GENERATE_PLAIN_PUZZLE_H

#include "seed/stream.h"
#include "sudoku/generate/mask.h"
#include "sudoku/generate/recipe.h"

/* `layout` is that of the recipe's box. Returns false if memory ran out. */
bool generate(struct masked_grid *grid, const passdoku_layout *layout, const uint8_t key[KEY_SIZE],
              const struct recipe *recipe);

/* The first half of `generate`: all that the stream decides, which is the solution and order. */
void generate_undug(struct masked_grid *grid, uint16_t *order, const passdoku_layout *layout,
                    const uint8_t key[KEY_SIZE], const struct recipe *recipe);

/* How many puzzles to make in one parallel loop: enough to keep each job busy for a moment. */
size_t generate_batch(int cells, unsigned jobs);

#endif
