#include "sudoku/generate/dig.h"

#include "sudoku/generate/rules/singles.h"

/* Singles complete the puzzle before each erasure, so they still do if they get the cell back. */
void dig_plain(struct masked_grid *grid, const uint16_t *order)
{
    const int cells = grid->layout->cells;
    for (int cell = 0; cell < cells; cell++)
        grid->kept[cell] = true;
    for (int i = 0; i < cells; i++) {
        grid->kept[order[i]] = false;
        grid->kept[order[i]] = !singles_reach(grid, order[i]);
    }
}
