/* The parts of a step, as a sentence has them. */
#ifndef SUDOKU_EXPLAIN_PHRASES_H
#define SUDOKU_EXPLAIN_PHRASES_H

#include "sudoku/explain/step.h"

/*
 * Adds a text in which these stand for parts of the step:
 *
 *   {cells} {others}             that list, joined by "and"
 *   {regions} {covers}           likewise
 *   {symbols} {other symbols}    likewise
 *   {cells|} and so on           the same, joined by "or"
 *   {cells+} {others+}           each cell with its candidates
 *   {links}                      the chains, in whole sentences
 *   {first} {last}               "r4c7 is 5", of that link
 *   {dead end}                   "no place for 5 in row 4"
 *   {conclusion}                 "r4c7 cannot be 2 or 5"
 */
void fill_in(struct buffer *text, const passdoku_step *step, const char *form);

#endif
