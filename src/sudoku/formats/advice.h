/* The clauses with which errors point to an option, which each program words in its own terms. */
#ifndef SUDOKU_FORMATS_ADVICE_H
#define SUDOKU_FORMATS_ADVICE_H

#include "base/context.h"
#include "passdoku/read.h"

enum { ADVICE_KINDS = PASSDOKU_ADVICE_OTHER_LAYOUT + 1, WORDING_SIZE = 80, ADVICE_SIZE = 160 };

/* {0} has the default wordings. */
struct advice {
    char wordings[ADVICE_KINDS][WORDING_SIZE];
    unsigned reworded; /* the set of those that replace the default */
    char text[ADVICE_SIZE];
};

passdoku_status advice_reword(passdoku_context *context, struct advice *advice,
                              passdoku_advice kind, const char *wording);

/*
 * `lead` and then a clause, with the next word of `details` for each {}; or "" if the clause is
 * left out. It lasts until the next call.
 */
const char *advise(struct advice *advice, const char *lead, passdoku_advice kind,
                   const char *details);

#endif
