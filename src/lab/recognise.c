#include "lab/recognise.h"

#include "sudoku/generate/base_grid.h"
#include "sudoku/generate/dig.h"
#include "sudoku/generate/rules/closure.h"

/* If any order digs a mask, so does one with its erased cells first. Returns their number. */
static int erased_first(uint16_t *order, const struct masked_grid *grid)
{
    int erased = 0, kept = grid->layout->cells;
    for (int cell = 0; cell < grid->layout->cells; cell++)
        order[grid->kept[cell] ? --kept : erased++] = (uint16_t)cell;
    return erased;
}

bool find_spare_clue(int *spare, const struct masked_grid *grid)
{
    uint16_t order[MAX_CELLS] = {0};
    const int erased = erased_first(order, grid);
    struct masked_grid dug = *grid;
    if (!dig(&dug, order))
        return false;
    *spare = -1;
    for (int i = erased; i < grid->layout->cells && *spare < 0; i++)
        if (!dug.kept[order[i]])
            *spare = order[i];
    return true;
}

bool singles_complete(bool *complete, const struct masked_grid *grid)
{
    struct closure *closure = closure_new(grid->layout, grid->solution, true, 0);
    if (!closure)
        return false;
    uint16_t order[MAX_CELLS] = {0};
    const int erased = erased_first(order, grid);
    for (int i = erased; i < grid->layout->cells; i++)
        closure_add(closure, order[i]);
    *complete = closure_reaches(closure, order, erased);
    closure_free(closure);
    return true;
}

bool recognise_mask(bool *is_mask, const passdoku_layout *layout, struct bits block)
{
    struct masked_grid grid = {.layout = layout};
    base_grid(grid.solution, layout, NULL, 0);
    for (int cell = 0; cell < layout->cells; cell++)
        grid.kept[cell] = bits_at(block, (size_t)cell);

    /* The first test turns away most random bits, far sooner than a dig. */
    int spare = -1;
    if (!singles_complete(is_mask, &grid) || (*is_mask && !find_spare_clue(&spare, &grid)))
        return false;
    *is_mask &= spare < 0;
    return true;
}
