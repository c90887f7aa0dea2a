/* A puzzle as it was read, or a place where none could be. */
#ifndef SUDOKU_FORMATS_ENTRY_H
#define SUDOKU_FORMATS_ENTRY_H

#include "passdoku/read.h"
#include "sudoku/grid/puzzle.h"

struct passdoku_entry {
    passdoku_puzzle puzzle; /* with an error, it has only its style */
    uint64_t line;
    const char *error;
    struct span source; /* whole lines of what could not be read, if it is plain text */
    bool own_symbols;   /* they are a list in the parser, and no constant */
};

static inline passdoku_entry entry_at(uint64_t line, passdoku_format format, struct span source)
{
    return (passdoku_entry){.puzzle.style = style_of(format), .line = line, .source = source};
}

#endif
