/* The lines at the foot of a page of diagrams. The last has no line feed. */
#ifndef DRAW_FOOTER_H
#define DRAW_FOOTER_H

#include "base/buffer.h"

/* Each set of rules once, with the puzzles that it is for if they differ. */
void footer_rules(struct buffer *text, const struct buffer *diagrams);

/* All that makes those with recipes again, but for the passphrase. */
void footer_origin(struct buffer *text, const struct buffer *diagrams);

#endif
