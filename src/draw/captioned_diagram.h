/* A diagram with all that its puzzle carries: a title, rules, signs of constraints and a recipe. */
#ifndef DRAW_CAPTIONED_DIAGRAM_H
#define DRAW_CAPTIONED_DIAGRAM_H

#include "draw/diagram.h"
#include "sudoku/grid/rules_text.h"

/* Like diagram_new. An id stands in for a missing title. Any thread may call it, with its context.
 */
struct diagram *captioned_diagram(passdoku_context *context, const passdoku_puzzle *puzzle,
                                  const uint8_t *solution, struct symbols symbols,
                                  enum plain_rule plain_rule);

#endif
