#include "sudoku/generate/plain_puzzle.h"

#include "sudoku/generate/base_grid.h"
#include "sudoku/generate/dig.h"

void generate_undug(struct masked_grid *grid, uint16_t *order, const passdoku_layout *layout,
                    const uint8_t key[KEY_SIZE], const struct recipe *recipe)
{
    struct stream stream;
    recipe_stream(&stream, key, recipe);
    grid->layout = layout;
    base_grid(grid->solution, layout, &stream, base_rounds(layout, recipe->base));
    stream_shuffled(&stream, order, layout->cells);
    passdoku_wipe(&stream, sizeof stream);
}

bool generate(struct masked_grid *grid, const passdoku_layout *layout, const uint8_t key[KEY_SIZE],
              const struct recipe *recipe)
{
    uint16_t order[MAX_CELLS];
    generate_undug(grid, order, layout, key, recipe);
    const bool done = dig(grid, order);
    passdoku_wipe(order, (size_t)layout->cells * sizeof *order);
    return done;
}

size_t generate_batch(int cells, unsigned jobs)
{
    enum { CELLS_PER_JOB = 16 * MAX_CELLS };
    return (size_t)jobs * (size_t)(CELLS_PER_JOB / cells);
}
