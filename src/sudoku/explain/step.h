/* One step of an explanation, as data. words.c shows what each technique puts where. */
#ifndef SUDOKU_EXPLAIN_STEP_H
#define SUDOKU_EXPLAIN_STEP_H

#include "passdoku/explain.h"
#include "sudoku/explain/pencil_marks.h"
#include "sudoku/explain/technique.h"

enum {
    MAX_GROUP = 4 * MAX_SYMBOLS, /* the cells of a jellyfish's lines */
    MAX_LINKS = 200,             /* nobody would read a longer chain */
    NO_REGION = -1,
    SUPPOSED = -1
};

/* Cells, regions or constraints. */
struct group {
    int count;
    uint16_t items[MAX_GROUP];
};

struct candidate {
    int cell, symbol;
};

static inline bool is_same(struct candidate one, struct candidate other)
{
    return one.cell == other.cell && one.symbol == other.symbol;
}

/*
 * That a cell is a symbol, or is not. A denial follows from the link that is its `cause`. An
 * affirmation follows from the denials just before it, which leave its cell or region no choice.
 */
struct link {
    struct candidate candidate;
    bool holds;
    int region; /* in which it follows, or NO_REGION within its cell or by a constraint */
    int cause;  /* the index of an earlier link, or SUPPOSED */
};

struct strike {
    int cell;
    uint64_t symbols;
    int fills; /* the number 1..n that a constraint's step thus fills in, or 0 */
};

struct passdoku_step {
    const struct pencil_marks *marks; /* as they are before it */
    enum technique technique;
    int rating; /* in tenths */

    /* The pattern. The second of each pair has another part in it, such as the fins of a fish. */
    struct group cells, others;
    struct group regions, covers;
    uint64_t symbols, other_symbols;
    bool closed; /* it leads back to where it began */
    int link_count;
    int total; /* of a sum */
    int slack; /* the fewest candidates beyond one that a constraint's step leaves in a cell */

    /* What follows: a placement, or strikes in the order of their cells. If strikes fill cells, the
     * first of those is the placement. */
    bool places;
    struct candidate placement;
    int strike_count;

    /* These are large and mostly unused, so they come last. */
    struct group constraints; /* on which it rests, by number */
    struct link links[MAX_LINKS];
    struct strike strikes[MAX_GROUP];
};

static inline void group_add(struct group *group, int item)
{
    group->items[group->count++] = (uint16_t)item;
}

bool group_has(const struct group *group, int item);

/* Adds an item unless the group has it, or is full. */
void group_include(struct group *group, int item);

void group_add_places(struct group *cells, const struct pencil_marks *marks, int region,
                      uint64_t places);

/* The first on which it rests. */
static inline passdoku_constraint constraint_of(const passdoku_step *step)
{
    return step->marks->constraints->list[step->constraints.items[0]];
}

/* Copies only the constraints, links and strikes that it has. */
void step_copy(passdoku_step *copy, const passdoku_step *step);

/* Makes it blank, but for its technique and its marks. */
void step_clear(passdoku_step *step);

void step_place(passdoku_step *step, struct candidate candidate);

/* Each of these strikes only what is still a candidate. */
void strike_cell(passdoku_step *step, int cell, uint64_t symbols);
void strike_places(passdoku_step *step, int region, uint64_t places, uint64_t symbols);

/* This cell or one of the others is the symbol, so no cell that sees them all is. */
void strike_seen(passdoku_step *step, int cell, const struct group *others, int symbol);

/* The same for just the cells of a group, which is not empty. */
static inline void strike_seen_by(passdoku_step *step, const struct group *cells, int symbol)
{
    strike_seen(step, cells->items[0], cells, symbol);
}

/* Those of its `cells` that may be the symbol. */
struct group places_among_cells(const passdoku_step *step, int symbol);

/* One of those is the symbol. It joins `symbols` if that strikes it anywhere. */
void strike_locked(passdoku_step *step, int symbol);

/* All that it strikes from any cell. */
uint64_t struck_symbols(const passdoku_step *step);

void step_apply(struct pencil_marks *marks, const passdoku_step *step);

#endif
