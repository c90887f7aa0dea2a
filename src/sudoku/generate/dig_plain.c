#include "sudoku/generate/dig.h"

#include "sudoku/generate/rules/singles.h"

/* Singles complete the puzzle before each step, so they still do if they get the cell back. */
void dig_plain(struct masked_grid *puzzle, const uint16_t *order)
{
    const int cells = puzzle->layout->cells;
    for (int cell = 0; cell < cells; cell++)
        puzzle->kept[cell] = true;
    for (int i = 0; i < cells; i++) {
        puzzle->kept[order[i]] = false;
        puzzle->kept[order[i]] = !singles_reach(puzzle, order[i]);
    }
}
