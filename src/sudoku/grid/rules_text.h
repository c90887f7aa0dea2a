/* A puzzle's rules in words, for someone who sees its picture and knows no jargon. */
#ifndef SUDOKU_GRID_RULES_TEXT_H
#define SUDOKU_GRID_RULES_TEXT_H

#include "sudoku/grid/puzzle.h"

/*
 * Adds one paragraph: what to fill in, and a sentence for each kind of constraint. It fits what
 * SudokuPad shows: a whisper is green, and a renban purple. It leaves to its caller the regions
 * that our pictures tag with letters.
 */
void say_rules(struct buffer *text, const passdoku_puzzle *puzzle);

/* Whether a plain sudoku is told what everyone knows. Its symbols are told if they are unusual. */
enum plain_rule { OMIT_PLAIN_RULE, TELL_PLAIN_RULE };

/*
 * All the rules for our own pictures, which may be printed in grey, with a line feed after each
 * sentence.
 */
void list_printed_rules(struct buffer *text, const passdoku_puzzle *puzzle, struct symbols symbols,
                        enum plain_rule plain_rule);

#endif
