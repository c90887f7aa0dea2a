/* Picks the puzzles out of a line that may also have ids, ratings, solutions or a link. */
#ifndef READ_PICK_H
#define READ_PICK_H

#include "read/intake.h"
#include "read/row.h"

struct word {
    const char *text; /* NULL if there is none */
    size_t size;
    int cells, empties;
};

struct pick {
    struct word best, map; /* the latter of a jigsaw's pieces */
    bool rivals;           /* other words are as good puzzles */
    int words;
};

/* Leaves alone what could as well be a row of a larger grid. Both use `scratch`. */
struct pick pick_puzzle(struct intake *intake, const char *line, struct row *scratch);

void read_pick(struct intake *intake, struct entry entry, const char *line, struct pick pick,
               struct row *scratch);

#endif
