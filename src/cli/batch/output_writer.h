/* Where puzzles go: text straight to the output, and diagrams onto the pages of a book. */
#ifndef CLI_PRESS_H
#define CLI_PRESS_H

#include <stdio.h>

#include "cli/options/pages.h"
#include "sudoku/formats/write.h"

struct press {
    struct outfile file;
    struct book *book; /* NULL for text */
    uint64_t puzzles;
    FILE *answers; /* they wait here, so that memory stays flat */
};

/* Like style_holds, but for pictures too. */
bool press_holds(char flaw[FLAW_SIZE], struct style style, const struct layout *layout);

/* `design` is NULL unless it will be given diagrams. */
void press_open(struct press *press, const struct call *call, enum format format,
                const struct design *design);

/* Takes and empties a buffer. */
void press_put(struct press *press, struct buffer *made);

void press_close(struct press *press);

#endif
