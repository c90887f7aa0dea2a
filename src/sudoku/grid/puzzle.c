#include "sudoku/grid/public.h"

#include <stdlib.h>
#include <string.h>

#include "platform/crypto.h"

passdoku_puzzle *public_puzzle_new(const struct layout *layout)
{
    passdoku_puzzle *puzzle = calloc(1, sizeof *puzzle);
    if (puzzle)
        puzzle->layout = layout_share(layout);
    return puzzle;
}

passdoku_status passdoku_puzzle_new(passdoku_context *context, passdoku_puzzle **puzzle,
                                    int box_rows, int box_columns, const uint8_t *clues)
{
    *puzzle = NULL;
    const struct box box = {box_rows, box_columns};
    const passdoku_status status = box_check(context, box);
    if (status)
        return status;
    const int n = box_symbols(box);
    for (int cell = 0; cell < n * n; cell++)
        if (clues[cell] > n)
            return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                        "r%dc%d holds %d, but the symbols are 1 to %d, and 0 is empty",
                        cell / n + 1, cell % n + 1, clues[cell], n);
    struct layout *layout = layout_new(box);
    *puzzle = layout ? public_puzzle_new(layout) : NULL;
    layout_free(layout);
    if (!*puzzle)
        return FAIL_NO_MEMORY(context);
    memcpy((*puzzle)->clues, clues, (size_t)box_grid_cells(box));
    return PASSDOKU_OK;
}

int passdoku_puzzle_size(const passdoku_puzzle *puzzle)
{
    return puzzle->layout->symbols;
}

int passdoku_puzzle_cells(const passdoku_puzzle *puzzle)
{
    return puzzle->layout->cells;
}

int passdoku_puzzle_region(const passdoku_puzzle *puzzle, int *cells, int region)
{
    if (region < 0 || region >= puzzle->layout->regions)
        return 0;
    const struct list list = puzzle->layout->cells_in[region];
    for (int i = 0; i < list.count; i++)
        cells[i] = list.items[i];
    return list.count;
}

static bool has_cell(const passdoku_puzzle *puzzle, int cell)
{
    return cell >= 0 && cell < puzzle->layout->cells;
}

int passdoku_puzzle_clue(const passdoku_puzzle *puzzle, int cell)
{
    return has_cell(puzzle, cell) ? puzzle->clues[cell] : 0;
}

int passdoku_puzzle_solution(const passdoku_puzzle *puzzle, int cell)
{
    return has_cell(puzzle, cell) ? puzzle->solution[cell] : 0;
}

void passdoku_puzzle_free(passdoku_puzzle *puzzle)
{
    if (puzzle)
        layout_free(puzzle->layout);
    wipe_and_free(puzzle, sizeof *puzzle);
}
