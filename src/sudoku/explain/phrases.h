/* The parts of a step, as a sentence has them. */
#ifndef SUDOKU_EXPLAIN_PHRASES_H
#define SUDOKU_EXPLAIN_PHRASES_H

#include "sudoku/explain/deduction.h"
#include "sudoku/grid/symbols.h"

struct speaker {
    struct buffer *text;
    const struct sheet *sheet;
    const struct deduction *step;
    struct symbols symbols;
};

/*
 * Adds a text in which these stand for parts of the step:
 *
 *   {cells} {others} {regions} {covers} {symbols} {hinge}   that list, joined by "and"
 *   {cells|} and so on                                      the same, joined by "or"
 *   {cells+} {others+}                                      each cell with its candidates
 *   {links}                                                 the chains, in whole sentences
 *   {first} {last}                                          "r4c7 is 5", of that link
 *   {dead end}                                              "no place for 5 in row 4"
 *   {conclusion}                                            "r4c7 cannot be 2 or 5"
 */
void fill_in(const struct speaker *speaker, const char *form);

#endif
