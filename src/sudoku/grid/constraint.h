/*
 * A puzzle's constraints are packed into ints, so that one copy keeps them: for each its kind, its
 * sum, the number of its cells, and the cells.
 */
#ifndef SUDOKU_GRID_CONSTRAINT_H
#define SUDOKU_GRID_CONSTRAINT_H

#include "base/bits.h"
#include "base/buffer.h"
#include "passdoku/constraint.h"
#include "sudoku/grid/layout.h"

enum { CONSTRAINT_KINDS = PASSDOKU_ALL_XV + 1, MAX_SUM = MAX_SYMBOLS * (MAX_SYMBOLS + 1) / 2 };

/* The set of one kind, such as KIND(CAGE). */
#define KIND(name) (1U << PASSDOKU_##name)

/* Which cells a kind takes. */
enum arity {
    NO_CELLS,
    TWO_CELLS,
    DISTINCT_CELLS, /* up to n, since no symbol may repeat in them */
    ANY_CELLS,
    ROW_OR_COLUMN
};

struct constraint_kind {
    const char *name; /* in files */
    const char *noun; /* in a sentence, after "the" */
    enum arity arity;
    int fewest; /* cells */
    bool has_sum;
};

extern const struct constraint_kind constraint_kinds[CONSTRAINT_KINDS];

/* The kind of this name, or -1. */
int constraint_kind_named(const char *name);

/* Whether it has a sum to show, which for a sandwich may be 0. */
static inline bool states_sum(passdoku_constraint constraint)
{
    return constraint.sum || constraint.kind == PASSDOKU_SANDWICH;
}

static inline bool cell_list_has(const int *cells, int count, int cell)
{
    for (int i = 0; i < count; i++)
        if (cells[i] == cell)
            return true;
    return false;
}

/* Removes the first of a set of kinds that have no cells, and returns its constraint. */
static inline passdoku_constraint take_grid_rule(uint64_t *kinds)
{
    return (passdoku_constraint){.kind = (passdoku_constraint_kind)take_lowest(kinds)};
}

/* Packs one, whether it is well formed or not. */
void constraints_add(struct buffer *constraints, passdoku_constraint constraint);

/* Steps from one to the next, or from zeros to the first. Returns false after the last. */
static inline bool constraints_next(struct span constraints, passdoku_constraint *constraint)
{
    const int *first = (const void *)constraints.bytes;
    const int *at = constraint->cells ? constraint->cells + constraint->count : first;
    if (!constraints.size || at == first + constraints.size / sizeof *first)
        return false;
    *constraint = (passdoku_constraint){(passdoku_constraint_kind)at[0], at + 3, at[2], at[1]};
    return true;
}

/* The set of the kinds among them. */
uint64_t constraints_kinds(struct span constraints);

/* Fails for the first that is malformed. All other code relies on this. */
passdoku_status constraints_check(passdoku_context *context, struct span constraints,
                                  const passdoku_layout *layout);

/* "the cage at r1c1", "the white dot between r1c1 and r1c2", "the anti-knight rule". */
void name_constraint(struct buffer *text, const passdoku_layout *layout,
                     passdoku_constraint constraint);

/* As an object, in the manner of base/json.h. */
void json_put_constraint(struct buffer *json, const char *name, passdoku_constraint constraint);

/* Its cells, as name_cells lists them. */
void name_constraint_cells(struct buffer *text, const passdoku_layout *layout,
                           passdoku_constraint constraint, int most);

#endif
