#include "lab/recognise.h"

#include "sudoku/generate/base_grid.h"
#include "sudoku/generate/dig.h"
#include "sudoku/generate/rules/closure.h"

/* If any order digs a mask, so does one with its erased cells first. Returns their number. */
static int erased_first(uint16_t *order, struct bits block)
{
    int erased = 0, kept = (int)block.count;
    for (size_t cell = 0; cell < block.count; cell++)
        order[bits_at(block, cell) ? --kept : erased++] = (uint16_t)cell;
    return erased;
}

bool recognise_mask(bool *is_mask, const passdoku_layout *layout, struct bits block)
{
    struct masked_grid grid = {.layout = layout};
    base_grid(grid.solution, layout, NULL, 0);
    uint16_t order[MAX_CELLS] = {0};
    const int erased = erased_first(order, block);

    /* This turns away most random bits, far sooner than a dig. */
    struct closure *closure = closure_new(layout, grid.solution, true, 0);
    if (!closure)
        return false;
    for (int i = erased; i < layout->cells; i++)
        closure_add(closure, order[i]);
    *is_mask = closure_reaches(closure, order, erased);
    closure_free(closure);
    if (!*is_mask)
        return true;

    if (!dig(&grid, order))
        return false;
    *is_mask = masked_grid_clues(&grid) == layout->cells - erased;
    return true;
}
