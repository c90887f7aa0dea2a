/* A text that lies along a knight's tour, with a letter or syllable on each square. */
#ifndef PASSDOKU_HIDDEN_TEXT_H
#define PASSDOKU_HIDDEN_TEXT_H

#include "tour_formats.h"

/* What is printed with one. */
#define PASSDOKU_HIDDEN_TEXT_NOTE "a text along a knight's tour: a puzzle, and no protection"

/* A text that is cut into pieces for the squares of a board. */
typedef struct passdoku_hidden_text passdoku_hidden_text;

/*
 * Cuts UTF-8 into letters. It cuts into syllables, at spaces and after hyphens, if that is asked,
 * or if the letters do not fit and there is just one syllable for each square.
 */
passdoku_status passdoku_hidden_text_new(passdoku_context *context, passdoku_hidden_text **hidden,
                                         passdoku_board board, const char *text, bool syllables);

/* Returns whether the letters fit only without the spaces. */
bool passdoku_hidden_text_lost_spaces(const passdoku_hidden_text *hidden);

/* Returns a piece, from 0, or "" after the last. */
const char *passdoku_hidden_text_piece(const passdoku_hidden_text *hidden, int index);

/* Like passdoku_tour_write, with the pieces in place of the moves' numbers. */
passdoku_status passdoku_hidden_text_write(passdoku_context *context, passdoku_writer out,
                                           const passdoku_hidden_text *hidden,
                                           const passdoku_tour *tour,
                                           const passdoku_tour_style *style);

/* Wipes and frees it. NULL is allowed. */
void passdoku_hidden_text_free(passdoku_hidden_text *hidden);

/* What was so written, read back: a board with a piece on each square. */
typedef struct passdoku_text_board passdoku_text_board;

/*
 * Reads the rest of a file as a grid, CSV, rows of words or JSON. Unless `expected` is zeros, short
 * rows are filled up to it, and another size fails as PASSDOKU_NO_TOUR. Needs jansson.
 */
passdoku_status passdoku_text_board_read(passdoku_context *context, passdoku_text_board **board,
                                         passdoku_tour_file *file, passdoku_board expected);

/* Returns its rows and columns. */
passdoku_board passdoku_text_board_size(const passdoku_text_board *board);

/* Returns the recipe that was printed with it, unchecked, or NULL. */
const char *passdoku_text_board_recipe(const passdoku_text_board *board);

/* The same for the key check. */
const char *passdoku_text_board_key_check(const passdoku_text_board *board);

/*
 * Lends the text along a tour. Syllables get spaces between them; they are known by their length,
 * or by `syllables`. Fails as PASSDOKU_NO_TOUR if the tour meets an empty square too early.
 */
passdoku_status passdoku_text_board_reveal(passdoku_context *context, const char **text,
                                           const passdoku_text_board *board,
                                           const passdoku_tour *tour, bool syllables);

/* Wipes and frees it. NULL is allowed. */
void passdoku_text_board_free(passdoku_text_board *board);

#endif
