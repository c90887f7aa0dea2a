/* Random plain sudokus, and their rules, with no code of the solver's. */
#ifndef SUPPORT_SUDOKU_H
#define SUPPORT_SUDOKU_H

#include "sudoku/grid/layout.h"

/* A full grid: a fixed pattern with its symbols, rows and columns shuffled. */
void random_grid(uint8_t *grid, passdoku_box box);

/* Keeps each cell of such a grid with this chance. */
void random_puzzle(uint8_t *cells, passdoku_box box, uint32_t percent);

/* A 9×9 from 81 digits and dots. */
void read_nine(uint8_t *cells, const char *text);

/* As count_solutions, for bytes. */
int count_puzzle(const uint8_t *cells, passdoku_box box, int limit);

void assert_solution(const uint8_t *solution, const uint8_t *clues, passdoku_box box);

#endif
