/* A puzzle with constraints while it is being dug (docs/format.md, section 12). */
#ifndef SUDOKU_GENERATE_CONSTRAINED_PUZZLE_BUILDER_H
#define SUDOKU_GENERATE_CONSTRAINED_PUZZLE_BUILDER_H

#include "sudoku/generate/mask.h"
#include "sudoku/generate/recipe.h"
#include "sudoku/generate/rules/constrained/constraint_closure.h"

enum { MOST_ITEMS = 4 * MOST_SYMBOLS * MOST_SYMBOLS }; /* clues, lines, and two sides to a cell */

/* What a pass may give up: an orbit of clues, or a constraint with cells that is no cage. */
struct item {
    bool is_clues, dropped;
    passdoku_constraint_kind kind;
    int count, sum;
    int cells[MOST_SYMBOLS];
};

/* The cells of each cage form a ring. */
struct cages {
    uint16_t next[MOST_CELLS];
};

struct puzzle_builder {
    const struct recipe *recipe;
    const passdoku_layout *layout;
    const uint8_t *solution; /* symbols 0..n-1 */
    struct stream *stream;
    struct constraint_state *state;

    struct cages cages; /* of a killer */
    struct item *items; /* with room for MOST_ITEMS */
    int count;
};

static inline struct item *builder_add(struct puzzle_builder *builder,
                                       passdoku_constraint_kind kind)
{
    struct item *item = &builder->items[builder->count++];
    *item = (struct item){.kind = kind};
    return item;
}

static inline passdoku_constraint item_constraint(const struct item *item)
{
    return (passdoku_constraint){item->kind, item->cells, item->count, item->sum};
}

/* These add to the state of the rules. */
void assume_item(const struct puzzle_builder *builder, const struct item *item);
void assume_items(const struct puzzle_builder *builder, int first, int end);
void assume_cages(const struct puzzle_builder *builder);

/* Starts it anew, with the grid rules alone. */
void assume_grid_rules(const struct puzzle_builder *builder, passdoku_tier tier);

/* Packs its constraints that are of a set of kinds, sorted by kind and then by cells. */
void builder_constraints(struct buffer *constraints, const struct puzzle_builder *builder,
                         uint64_t kinds);

/* Marks the cells that have clues. */
void builder_clues(bool *kept, const struct puzzle_builder *builder);

#endif
