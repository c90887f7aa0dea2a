/* From a key and a plain recipe to a puzzle. sudoku/generate/attempts.h takes any recipe. */
#ifndef GENERATE_GENERATE_H
#define GENERATE_GENERATE_H

#include "sudoku/generate/mask.h"
#include "seed/stream.h"

/* `layout` is that of the recipe's box. Returns false if memory ran out. */
bool generate(struct puzzle *puzzle, const struct layout *layout, const uint8_t key[KEY_SIZE],
              const struct recipe *recipe);

/* The first half of `generate`: all that the stream decides, which is the solution and order. */
void generate_undug(struct puzzle *puzzle, uint16_t *order, const struct layout *layout,
                    const uint8_t key[KEY_SIZE], const struct recipe *recipe);

/* How many puzzles to make in one parallel loop: enough to keep each job busy for a moment. */
size_t generate_batch(int cells, unsigned jobs);

#endif
