/* Warnings of what a format does not show, with the options that still read the puzzle back. */
#ifndef CLI_BATCH_LOSS_H
#define CLI_BATCH_LOSS_H

#include "base/buffer.h"
#include "passdoku.h"

/* Whether there is more to it than pencil marks. */
static inline bool needs_warning(const passdoku_loss *loss)
{
    return loss->new_layout || loss->regions || loss->variant || loss->symbols || loss->box.rows;
}

/* What gives a parser the layout, if that is a user's own. */
struct layout_file {
    const char *path;   /* or NULL */
    const char *extras; /* the variants that are added to it, or NULL */
};

/* Adds the warning of a loss that needs one. */
void say_loss(struct buffer *text, const passdoku_loss *loss, struct layout_file file);

#endif
