#include "sudoku/generate/mask.h"

#include <string.h>

passdoku_puzzle masked_grid_view(uint8_t *cells, const struct masked_grid *grid, enum view view)
{
    const bool whole = view == VIEW_SOLUTION;
    for (int cell = 0; cell < grid->layout->cells; cell++) /* with no branch to mispredict */
        cells[cell] = (uint8_t)((whole | grid->kept[cell]) * (grid->solution[cell] + 1));
    return (passdoku_puzzle){grid->layout, .clues = cells};
}

int masked_grid_clues(const struct masked_grid *grid)
{
    int clues = 0;
    for (int cell = 0; cell < grid->layout->cells; cell++)
        clues += grid->kept[cell];
    return clues;
}

size_t mask_size(const passdoku_layout *layout)
{
    return bytes_holding((size_t)layout->cells);
}

void mask_pack(uint8_t *mask, const struct masked_grid *grid)
{
    memset(mask, 0, mask_size(grid->layout));
    for (int cell = 0; cell < grid->layout->cells; cell++)
        mask_xor_bit(mask, (size_t)cell, grid->kept[cell]);
}

void mask_xor(uint8_t *to, size_t to_bit, const uint8_t *from, size_t from_bit, size_t count)
{
    size_t i = 0;
    for (; i < count && (to_bit + i) % 8; i++)
        mask_xor_bit(to, to_bit + i, mask_bit(from, from_bit + i));

    /* Whole bytes of `to`. Each takes from two of `from`, so the last is left out. */
    const size_t shift = (from_bit + i) % 8;
    for (; i + 16 <= count; i += 8) {
        const uint8_t *pair = from + (from_bit + i) / 8;
        to[(to_bit + i) / 8] ^= (uint8_t)(pair[0] << shift | pair[1] >> (8 - shift));
    }

    for (; i < count; i++)
        mask_xor_bit(to, to_bit + i, mask_bit(from, from_bit + i));
}
