#include "book/selection/easy_clues.h"

#include "sudoku/generate/symmetry.h"

int easy_clues(const passdoku_layout *layout, passdoku_symmetry symmetry)
{
    int clues = layout->symbols > 9 ? layout->cells * 2 / 3 : 0;
    while (!symmetry_allows(layout, symmetry, clues))
        clues--;
    return clues;
}
