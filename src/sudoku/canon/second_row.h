/*
 * The first row of a full grid becomes 1 2 3… in every order of the columns. To try them all would
 * take most of the time, so the second row chooses the order, one cell at a time.
 */
#ifndef SUDOKU_CANON_SECOND_ROW_H
#define SUDOKU_CANON_SECOND_ROW_H

#include "passdoku/canon.h"

struct second_row {
    passdoku_box box;
    uint8_t above[PASSDOKU_MAX_FORM_SIZE]; /* by column: where the first row has the same symbol */
    uint64_t least; /* so far: a label in every 4 bits, the first one highest */
    void (*found)(void *user, const uint8_t *columns);
    void *user;
};

/* Hands in each order of the columns that gives `least`, after lowering that if it can. */
void order_by_second_row(struct second_row *row);

#endif
