/* Which grids a count or an estimate is of. */
#ifndef SUDOKU_COUNT_SUBJECT_H
#define SUDOKU_COUNT_SUBJECT_H

#include "passdoku/count.h"
#include "sudoku/grid/box.h"

passdoku_status subject_check(passdoku_context *context, passdoku_box box, passdoku_up_to up_to);

/* Ends the line that a number has begun, as with " grids of 9x9 with boxes of 3x3". */
void subject_say(struct buffer *text, passdoku_box box, passdoku_up_to up_to);

/* Adds the last members of an object, and ends its line. */
void subject_put(struct buffer *json, passdoku_box box, passdoku_up_to up_to);

#endif
