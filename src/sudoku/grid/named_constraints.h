/*
 * Variants that name constraints and no layout, such as "killer" or "antiknight". A set of them has
 * a bit for each. One whose constraint has no cells is a grid rule.
 */
#ifndef SUDOKU_GRID_NAMED_CONSTRAINTS_H
#define SUDOKU_GRID_NAMED_CONSTRAINTS_H

#include "sudoku/grid/constraint.h"

enum {
    NAMED_KILLER = 1 << 0,
    NAMED_THERMO = 1 << 1,
    NAMED_ARROW = 1 << 2,
    NAMED_WHISPER = 1 << 3,
    NAMED_RENBAN = 1 << 4,
    NAMED_SANDWICH = 1 << 5,
    NAMED_KROPKI = 1 << 6,
    NAMED_XV = 1 << 7,
    NAMED_GREATER = 1 << 8,
    NAMED_PARITY = 1 << 9,
    NAMED_ANTIKNIGHT = 1 << 10,
    NAMED_ANTIKING = 1 << 11,
    NAMED_NONCONSECUTIVE = 1 << 12,
    NAMED_VARIANTS = 13,

    NAMED_GRID_RULES = NAMED_ANTIKNIGHT | NAMED_ANTIKING | NAMED_NONCONSECUTIVE,

    ALL_NAMES_SIZE = 192 /* of the variants of both sorts, with commas between them */
};

/* The kinds of constraint that a set of them stands for. */
uint64_t named_kinds(unsigned named);

/* Reads a list such as "diagonal,killer" into two sets, in the manner of base/scan.h. */
bool scan_variants(const char **text, unsigned *variant, unsigned *named);

/* The same of a whole text. */
bool split_variants(const char *names, unsigned *variant, unsigned *named);

/* The same of a caller's text, which may be NULL or empty. */
passdoku_status parse_variants(passdoku_context *context, unsigned *variant, unsigned *named,
                               const char *names);

/* Writes the list again, sorted, and returns it. */
char *join_variants(char names[ALL_NAMES_SIZE], unsigned variant, unsigned named);

/* Adds the grid rules to a puzzle's packed constraints, and fails if these lack any other. */
passdoku_status add_named(passdoku_context *context, struct buffer *constraints, unsigned named);

#endif
