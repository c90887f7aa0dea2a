/* What a format does not show of a puzzle, and the options with which it still reads back. */
#ifndef CLI_BATCH_LOSS_H
#define CLI_BATCH_LOSS_H

#include "base/buffer.h"
#include "sudoku/grid/layout.h"
#include "sudoku/grid/style.h"

/* What gives a reader the layout, if that is a user's own. */
struct layout_file {
    const char *path; /* or NULL */
    unsigned extras;
};

/* Adds a warning, or nothing if the puzzle reads back with no option. */
void say_loss(struct buffer *text, const passdoku_layout *layout, struct style style,
              struct layout_file file);

#endif
