/*
 * Over all its rounds, an easy 9×9 has a hidden single in about 40% of its empty cells. To keep
 * that up, a larger grid must leave fewer cells empty: a half at 10×10, and 28% at 64×64. Long thin
 * boxes add little to the rows and columns, so they need more clues still. The formula is fitted to
 * that.
 */
#include "book/selection/easy_clues.h"

#include <stdlib.h>

#include "sudoku/grid/layout.h"
#include "sudoku/grid/variant.h"

int easy_clues(const passdoku_layout *layout)
{
    const int n = layout->symbols, excess = abs(layout->box.columns - layout->box.rows);
    if (n <= 9 || layout->variant & VARIANT_CUBE) /* its pillars give singles enough */
        return 0;
    /* A line that has lost its corners has no hidden singles. */
    const int divisor = (layout->variant & VARIANT_CORNERS ? 80 : 60) * (n + 10);
    /* Giving orbits back can always end with a multiple of 4 empty cells, under any symmetry. */
    return layout->cells - 4 * (layout->cells * (3 * n + 120 - 2 * excess) / divisor);
}
