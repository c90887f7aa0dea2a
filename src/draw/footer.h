/* The lines at the foot of a page of diagrams. The last has no line feed. */
#ifndef DRAW_FOOTER_H
#define DRAW_FOOTER_H

#include "draw/diagram.h"

#define FOOTER_GAP "  " /* between two settings; PDF readers take a wider one for a new column */

/* Each rule once, after the puzzles that it is for. An opening that is for all names none. */
void footer_rules(struct buffer *text, struct diagram *const *diagrams, int count);

/* All that makes those with recipes again, but for the passphrase. */
void footer_recipes(struct buffer *text, struct diagram *const *diagrams, int count);

#endif
