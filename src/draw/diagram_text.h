/* The texts that go with a diagram. They follow its fields, and so travel with it. */
#ifndef DRAW_DIAGRAM_TEXT_H
#define DRAW_DIAGRAM_TEXT_H

#include "draw/diagram.h"
#include "seed/key_settings.h"

#define FOOTER_GAP "    " /* between two settings on a line */

/*
 * Adds them to the last diagram of a buffer, which may move. Either may be NULL. A diagram that is
 * given an origin must have a recipe.
 */
void diagram_add_texts(struct buffer *out, const struct diagram *last, const char *title,
                       const passdoku_key_settings *key_settings);

/* One line, or empty. */
const char *diagram_title(const struct diagram *diagram);

/* The settings of its key as a footer shows them, or empty. */
const char *diagram_key_settings(const struct diagram *diagram);

#endif
