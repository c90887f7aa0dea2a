/* What a book asks of a puzzle from a file. */
#ifndef BOOK_PLAN_FILE_PUZZLE_H
#define BOOK_PLAN_FILE_PUZZLE_H

#include "passdoku/read.h"

/*
 * Finds the solution, for the caller to wipe. Fails with the entry's line unless that is a puzzle
 * with an empty cell and just one solution.
 */
passdoku_status solve_file_puzzle(passdoku_context *context, uint8_t solution[PASSDOKU_MAX_CELLS],
                                  const passdoku_entry *entry);

/* The same check, but it leaves out the search where that may take long. */
passdoku_status check_file_puzzle_quickly(passdoku_context *context, const passdoku_entry *entry);

#endif
