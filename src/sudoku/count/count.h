/* The exact number of full sudoku grids (docs/counting.md). */
#ifndef SUDOKU_COUNT_COUNT_H
#define SUDOKU_COUNT_COUNT_H

#include <gmp.h>

#include "passdoku/count.h"
#include "sudoku/count/gangs.h"
#include "sudoku/count/symmetry_classes.h"

struct passdoku_grid_count {
    passdoku_box box;
    passdoku_up_to up_to;
    struct gangs gangs; /* of the box or its transpose, whichever has fewer bands */
    mpz_t total;
    mpz_t unlabelled;
    struct symmetry_class *classes; /* from PASSDOKU_UP_TO_ROTATION on, as are the next three */
    size_t class_count;
    uint64_t symmetries;
    mpz_t fixed; /* by each symmetry, added up */
    mpz_t count;
    char digits[48]; /* that of 10×10 has 40 */
};

#endif
