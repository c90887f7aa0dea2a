/* From the tokens of one puzzle to its clues. This is where its symbols are recognised. */
#ifndef READ_DECODE_H
#define READ_DECODE_H

#include "read/intake.h"
#include "read/token.h"

struct sheet_row {
    const struct token *tokens;
    uint64_t line;
    int before; /* tokens on that line */
};

struct sheet {
    struct entry entry; /* its line and source, and its style but for symbols and empty cells */
    int size;
    struct box box; /* as it is drawn, or zeros */
    const struct sheet_row *rows;
    const struct layout *layout; /* if it is known; the rows then have a token for each spot */
};

/* Hands in the puzzle, or what is wrong with it. */
void decode(struct intake *intake, const struct sheet *sheet);

#endif
