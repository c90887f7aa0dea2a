/* Sentences with gaps, which the parts of a step fill. */
#ifndef SUDOKU_EXPLAIN_FORM_H
#define SUDOKU_EXPLAIN_FORM_H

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
 *   {narrowing}                  the same, or "r4c7 is 1 or 3" where that is shorter
 *   {fills}                      ", which leaves 5 for r4c7", if its strikes fill any cells
 *   {placement}                  "r4c7 is 5"
 *   {constraints}                "the cage at r1c1 and the anti-king rule"
 *   {constraint} {Constraint}    the first of those
 *   {given}                      ", given {constraints}", if there are any
 *   {start} {second}             the first constraint's first two cells
 *   {length}                     the number of its cells
 *   {half}                       n / 2, rounded up
 */
void fill_in(struct buffer *text, const passdoku_step *step, const char *form);

#endif
