/* What the signs of a puzzle do not tell by themselves. */
#ifndef DRAW_SIGNS_REMARKS_H
#define DRAW_SIGNS_REMARKS_H

#include "draw/signs/display_list.h"

/* Adds to the rules, with a line feed after each sentence. */
void list_remarks(struct buffer *rules, const struct display_list *list);

/* Adds one such sentence that names each undrawn constraint, if there is any. */
void list_undrawn(struct buffer *rules, const struct display_list *list);

#endif
