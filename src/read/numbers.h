/* A board of move numbers, as people and programs write one: with rules, labels or brackets. */
#ifndef READ_NUMBERS_H
#define READ_NUMBERS_H

#include "read/page.h"

enum { UNVISITED = -1 };

struct numbers {
    struct chessboard board;
    struct buffer cells; /* an int for each square */
};

static inline int *numbers_in(const struct numbers *numbers)
{
    return (int *)numbers->cells.bytes;
}

/* Reads one from the page, without its labels. `expected` may be {0}. Free it even if this fails.
 */
passdoku_status read_numbers(passdoku_context *context, struct numbers *numbers, struct page *page,
                             struct chessboard expected);

#endif
