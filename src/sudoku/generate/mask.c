#include "sudoku/generate/mask.h"

#include <string.h>

static int shown(const struct masked_grid *grid, enum view view, int cell)
{
    /* No branch, since no processor can guess a mask. */
    return ((view == VIEW_SOLUTION) | grid->kept[cell]) * (grid->solution[cell] + 1);
}

passdoku_puzzle masked_grid_view(uint8_t *cells, const struct masked_grid *grid, enum view view)
{
    for (int cell = 0; cell < grid->layout->cells; cell++)
        cells[cell] = (uint8_t)shown(grid, view, cell);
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

static void xor_bit(uint8_t *mask, size_t index, int value)
{
    mask[index / 8] ^= (uint8_t)(value << (7 - index % 8));
}

void mask_pack(uint8_t *mask, const struct masked_grid *grid)
{
    memset(mask, 0, mask_size(grid->layout));
    for (int cell = 0; cell < grid->layout->cells; cell++)
        xor_bit(mask, (size_t)cell, grid->kept[cell]);
}

void mask_xor(uint8_t *to, size_t to_bit, const uint8_t *from, size_t from_bit, size_t count)
{
    for (size_t i = 0; i < count; i++)
        xor_bit(to, to_bit + i, mask_bit(from, from_bit + i));
}
