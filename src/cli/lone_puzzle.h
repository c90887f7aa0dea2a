/* One puzzle that an operand gives: as a file, as standard input, or as its own text. */
#ifndef CLI_LONE_PUZZLE_H
#define CLI_LONE_PUZZLE_H

#include "cli/options/call.h"
#include "sudoku/grid/puzzle.h"

struct lone_puzzle {
    const char *name;         /* for messages */
    passdoku_puzzle position; /* free its layout */
    bool box_assumed;
    uint8_t cells[MAX_CELLS];
};

/* Refuses all but just one plain sudoku without pencil marks. `role` names a text in messages. */
void read_lone_puzzle(struct lone_puzzle *puzzle, const struct call *call, const char *operand,
                      const char *role);

#endif
