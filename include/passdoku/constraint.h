/* Cages, lines, dots and all else that a solution must obey besides its regions. */
#ifndef PASSDOKU_CONSTRAINT_H
#define PASSDOKU_CONSTRAINT_H

#include "puzzle.h"

/* Symbols count as the numbers 1..n. Neighbours share a side. */
typedef enum {
    PASSDOKU_CAGE,           /* no symbol repeats, and they add up to the sum */
    PASSDOKU_THERMO,         /* they rise strictly from the first cell */
    PASSDOKU_ARROW,          /* the others add up to the first, and may repeat */
    PASSDOKU_WHISPER,        /* each differs from the next by at least n / 2, rounded up */
    PASSDOKU_RENBAN,         /* they are consecutive numbers, in any order */
    PASSDOKU_SANDWICH,       /* in a row or column, those between 1 and n add up to the sum */
    PASSDOKU_WHITE,          /* two cells differ by 1 */
    PASSDOKU_BLACK,          /* one of two is twice the other */
    PASSDOKU_X,              /* two add up to 10 */
    PASSDOKU_V,              /* two add up to 5 */
    PASSDOKU_LESS,           /* the first of two is the smaller */
    PASSDOKU_ODD,            /* each cell is odd */
    PASSDOKU_EVEN,           /* each cell is even */
    PASSDOKU_ANTIKNIGHT,     /* from here on, with no cells: no repeat a knight's move away */
    PASSDOKU_ANTIKING,       /* nor a king's move away */
    PASSDOKU_NONCONSECUTIVE, /* no neighbours differ by 1 */
    PASSDOKU_ALL_DOTS,       /* neighbours without a dot meet neither WHITE nor BLACK */
    PASSDOKU_ALL_XV          /* neighbours without an X or V meet neither */
} passdoku_constraint_kind;

enum { PASSDOKU_MAX_CONSTRAINTS = 16384, PASSDOKU_MAX_CONSTRAINED_CELLS = 65536 /* in all */ };

typedef struct {
    passdoku_constraint_kind kind;
    const int *cells;
    int count;
    int sum; /* of a sandwich, or of a cage that has one; else 0 */
} passdoku_constraint;

/* Returns a name such as "cage" or "all-dots", or NULL after the last kind. */
const char *passdoku_constraint_name(passdoku_constraint_kind kind);

/*
 * Makes a copy of a puzzle that has these constraints after its own. It fails for one that is
 * malformed, but not for one that nothing can satisfy. The copy has no solution, title or recipe.
 */
passdoku_status passdoku_puzzle_constrain(passdoku_context *context, passdoku_puzzle **copy,
                                          const passdoku_puzzle *puzzle,
                                          const passdoku_constraint *constraints, int count);

/* Tells whether it has any. */
bool passdoku_puzzle_has_constraints(const passdoku_puzzle *puzzle);

/*
 * Lends the variants of its layout and its constraints, as a recipe spells them: "diagonal,killer",
 * or "" if it has none. It is NULL if no name fits its layout.
 */
passdoku_status passdoku_puzzle_variant(passdoku_context *context, const char **variant,
                                        const passdoku_puzzle *puzzle);

/*
 * Steps from one constraint to the next, or from zeros to the first. Returns false after the last.
 * The cells are lent for as long as the puzzle lasts.
 */
bool passdoku_puzzle_next_constraint(const passdoku_puzzle *puzzle,
                                     passdoku_constraint *constraint);

#endif
