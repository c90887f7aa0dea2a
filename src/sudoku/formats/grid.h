/* The `grid` notation, for people. */
#ifndef TEXT_DRAWING_H
#define TEXT_DRAWING_H

#include "sudoku/formats/cell_writer.h"

/* With comments on all that a reader needs and the drawing cannot show. */
void write_drawing(struct scribe *scribe);

#endif
