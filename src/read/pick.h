/* Picks a puzzle out of a line that may also have ids, ratings, a solution or a link around it. */
#ifndef READ_PICK_H
#define READ_PICK_H

#include "read/intake.h"
#include "read/row.h"

struct pick {
    const char *text; /* NULL if the line has none */
    size_t size;
    bool rival; /* another word is as good a puzzle */
};

/* Leaves alone what could as well be a row of a larger grid. It uses `scratch`. */
struct pick pick_puzzle(struct intake *intake, const char *line, struct row *scratch);

#endif
