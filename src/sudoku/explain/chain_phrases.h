/* A step's links, in whole sentences. */
#ifndef SUDOKU_EXPLAIN_CHAIN_PHRASES_H
#define SUDOKU_EXPLAIN_CHAIN_PHRASES_H

#include "sudoku/explain/step.h"

void say_links(struct buffer *text, const passdoku_step *step);

#endif
