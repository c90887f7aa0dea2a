#include "sudoku/generate/constrained/attempt.h"

#include <limits.h>
#include <stdlib.h>

#include "sudoku/generate/constrained/cages.h"
#include "sudoku/generate/constrained/lines.h"
#include "sudoku/generate/constrained/marks.h"
#include "sudoku/generate/constrained/merge.h"
#include "sudoku/generate/constrained/pass.h"
#include "sudoku/generate/constrained/second_solution.h"

/* The first failure sticks in `status`, and the solver is then asked no more. */
struct work {
    struct constrained_attempt *attempt;
    passdoku_status status;
    struct puzzle_builder builder;
};

static void list_clues(struct puzzle_builder *builder, const struct orbits *orbits, bool dropped)
{
    for (int i = 0; i < orbits->count; i++) {
        const struct list orbit = orbit_cells(orbits, i, 1);
        struct item *item = &builder->items[builder->count++];
        *item = (struct item){.is_clues = true, .dropped = dropped, .count = orbit.count};
        for (int j = 0; j < orbit.count; j++)
            item->cells[j] = orbit.items[j];
    }
}

/* As shuffled(k) moves the numbers 0..k-1. */
static void shuffle_items(struct stream *stream, struct item *items, int count)
{
    for (int i = count - 1; i > 0; i--) {
        struct item *other = &items[stream_below(stream, (uint32_t)i + 1)];
        const struct item item = items[i];
        items[i] = *other;
        *other = item;
    }
}

static void list_items(struct puzzle_builder *builder, const struct orbits *orbits)
{
    const struct recipe *recipe = builder->recipe;
    list_clues(builder, orbits,
               recipe->named & NAMED_KILLER && recipe->difficulty != PASSDOKU_TIER_EASY);
    lay_lines(builder);
    lay_marks(builder);
    shuffle_items(builder->stream, builder->items + orbits->count, builder->count - orbits->count);
}

/* Sets the attempt's results, but with constraints of these kinds only. */
static void write_out(struct work *work, uint64_t kinds)
{
    builder_clues(work->attempt->grid->kept, &work->builder);
    builder_constraints(work->attempt->constraints, &work->builder, kinds);
    if (work->attempt->constraints->failed)
        work->status = PASSDOKU_NO_MEMORY;
}

/* Whether the test finds no other solution of the puzzle with just these kinds. */
static bool is_unique_by(struct work *work, solution_test *test, uint64_t kinds)
{
    write_out(work, kinds);
    if (work->status)
        return false;
    uint8_t clues[MOST_CELLS];
    struct query query = work->attempt->query;
    query.puzzle = masked_grid_view(clues, work->attempt->grid, VIEW_PUZZLE);
    query.puzzle.constraints = buffer_span(work->attempt->constraints);
    const bool several = test(&query, work->builder.solution);
    work->status = query.status;
    return !work->status && !several;
}

/* With the new cages filled, the rules know all that they knew before the merge. */
static bool fills_merged(const struct puzzle_builder *builder, const struct merge *merge)
{
    constraint_state_push(builder->state);
    assume_cages(builder);
    const bool filled = constraint_closure_reaches(builder->state, merge->cells, merge->count);
    constraint_state_pop(builder->state);
    return filled;
}

static void merge_by_rules(struct puzzle_builder *builder)
{
    struct side sides[2 * MOST_CELLS];
    struct merge merge;
    for (int i = 0, count = draw_sides(sides, builder); i < count; i++)
        if (merge_across(&merge, builder, sides[i], LARGEST_CAGE) && !fills_merged(builder, &merge))
            undo_merge(&builder->cages, &merge);
}

static bool make_cages(struct puzzle_builder *builder, passdoku_tier tier)
{
    assume_grid_rules(builder, tier);
    assume_items(builder, 0, builder->count);
    constraint_closure_finishes(builder->state); /* once, for all the cages that are tried */
    if (!cut_cages(builder))
        return false;
    if (tier > PASSDOKU_TIER_EASY)
        merge_by_rules(builder);
    return true;
}

static bool finishes(const struct puzzle_builder *builder, passdoku_tier tier)
{
    assume_grid_rules(builder, tier);
    assume_cages(builder);
    assume_items(builder, 0, builder->count);
    return constraint_closure_finishes(builder->state);
}

/* There a complete search may take hours, unless it is left little to do. */
static bool is_large(const struct puzzle_builder *builder)
{
    return builder->layout->symbols > 9;
}

static bool rules_fill_half(const struct puzzle_builder *builder)
{
    finishes(builder, PASSDOKU_TIER_EXPERT);
    int filled = 0;
    for (int cell = 0; cell < builder->layout->cells; cell++)
        filled += builder->state->regions->filled[cell];
    return 2 * filled >= builder->layout->cells;
}

/* Cages give the search enough to go by, and the rules seldom stall late among them. */
static bool search_finishes(struct work *work)
{
    const struct puzzle_builder *builder = &work->builder;
    return (!is_large(builder) || builder->recipe->named & NAMED_KILLER ||
            rules_fill_half(builder)) &&
           is_unique_by(work, has_second_solution, UINT64_MAX);
}

static bool merge_one_more(struct work *work)
{
    struct puzzle_builder *builder = &work->builder;
    struct side sides[2 * MOST_CELLS];
    for (int i = 0, count = draw_sides(sides, builder); i < count; i++) {
        struct merge merge;
        if (!merge_across(&merge, builder, sides[i], LARGEST_CAGE))
            continue;
        if (search_finishes(work))
            return true;
        undo_merge(&builder->cages, &merge);
    }
    return false;
}

/* One more thing goes, which only a complete search can do without. */
static void go_beyond_rules(struct work *work)
{
    struct puzzle_builder *builder = &work->builder;
    if (builder->recipe->named & NAMED_KILLER && merge_one_more(work))
        return;
    for (struct item *item = builder->items; item < builder->items + builder->count; item++) {
        if (item->dropped)
            continue;
        item->dropped = true;
        if (search_finishes(work))
            return;
        item->dropped = false;
    }
}

static int easy_goal(const struct puzzle_builder *builder)
{
    const int share = 6 * count_bits(builder->recipe->named);
    return (builder->layout->cells + share - 1) / share;
}

static void give_clues_back(struct puzzle_builder *builder, int orbits)
{
    int lacking = easy_goal(builder);
    for (int i = 0; i < orbits; i++)
        lacking -= builder->items[i].dropped ? 0 : builder->items[i].count;
    for (int i = orbits - 1; i >= 0 && lacking > 0; i--) {
        lacking -= builder->items[i].dropped ? builder->items[i].count : 0;
        builder->items[i].dropped = false;
    }
}

/* The cages come last: they are nearly always needed, and the search is slowest without them. */
static bool needs_each_variant(struct work *work)
{
    solution_test *test = is_large(&work->builder) ? has_traded_solution : has_second_solution;
    for (unsigned one = 1U << (NAMED_VARIANTS - 1); one; one >>= 1)
        if (work->builder.recipe->named & one && is_unique_by(work, test, ~named_kinds(one)))
            return false;
    return true;
}

static bool dig_constrained(struct work *work)
{
    struct puzzle_builder *builder = &work->builder;
    const passdoku_tier asked = builder->recipe->difficulty;
    const passdoku_tier tier = asked ? MIN(asked, PASSDOKU_TIER_EXPERT) : PASSDOKU_TIER_MEDIUM;
    list_items(builder, work->attempt->orbits);
    if (builder->recipe->named & NAMED_KILLER && !make_cages(builder, tier))
        return false;
    assume_grid_rules(builder, tier);
    assume_cages(builder);
    /* If all the items are clues, those that would be given back need not be erased. */
    const bool stops =
        asked == PASSDOKU_TIER_EASY && builder->count == work->attempt->orbits->count;
    pass_over_items(builder, stops ? builder->layout->cells - easy_goal(builder) : INT_MAX);

    if (asked == PASSDOKU_TIER_EXTREME)
        go_beyond_rules(work);
    if (asked == PASSDOKU_TIER_EASY)
        give_clues_back(builder, work->attempt->orbits->count);
    if ((asked > PASSDOKU_TIER_EASY && finishes(builder, asked - 1)) || !needs_each_variant(work))
        return false;
    write_out(work, UINT64_MAX);
    return true;
}

passdoku_status attempt_constrained(struct constrained_attempt *attempt)
{
    const struct masked_grid *grid = attempt->grid;
    struct item *items = malloc(MOST_ITEMS * sizeof *items);
    struct constraint_state *state = constraint_state_new(grid->layout, grid->solution);
    struct work work = {
        attempt,
        items && state ? PASSDOKU_OK : PASSDOKU_NO_MEMORY,
        {attempt->recipe, grid->layout, grid->solution, attempt->stream, state, .items = items}};
    attempt->succeeded = !work.status && dig_constrained(&work);
    constraint_state_free(state);
    free(items);
    return work.status;
}
