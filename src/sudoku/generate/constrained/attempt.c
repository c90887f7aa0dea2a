#include "sudoku/generate/constrained/attempt.h"

#include <limits.h>
#include <stdlib.h>

#include "sudoku/generate/constrained/cages.h"
#include "sudoku/generate/constrained/lines.h"
#include "sudoku/generate/constrained/marks.h"
#include "sudoku/generate/constrained/thin.h"
#include "sudoku/solve/uniqueness.h"

/* The first failure sticks in `status`, and the solver is then asked no more. */
struct work {
    struct constrained_attempt *attempt;
    passdoku_status status;
    struct draft draft;
};

static void list_clues(struct draft *draft, const struct orbits *orbits, bool dropped)
{
    for (int i = 0; i < orbits->count; i++) {
        const struct list orbit = orbit_cells(orbits, i, 1);
        struct item *item = &draft->items[draft->count++];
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

static void list_items(struct draft *draft, const struct orbits *orbits)
{
    const struct recipe *recipe = draft->recipe;
    list_clues(draft, orbits,
               recipe->named & NAMED_KILLER && recipe->difficulty != PASSDOKU_TIER_EASY);
    lay_lines(draft);
    lay_marks(draft);
    shuffle_items(draft->stream, draft->items + orbits->count, draft->count - orbits->count);
}

/* Makes the draft the attempt's result, but with constraints of these kinds only. */
static void write_out(struct work *work, uint64_t kinds)
{
    draft_clues(work->attempt->grid->kept, &work->draft);
    draft_constraints(work->attempt->constraints, &work->draft, kinds);
    if (work->attempt->constraints->failed)
        work->status = PASSDOKU_NO_MEMORY;
}

static bool is_unique_with(struct work *work, uint64_t kinds)
{
    write_out(work, kinds);
    if (work->status)
        return false;
    uint8_t clues[MOST_CELLS];
    struct query query = work->attempt->query;
    query.puzzle = masked_grid_view(clues, work->attempt->grid, VIEW_PUZZLE);
    query.puzzle.constraints = buffer_span(work->attempt->constraints);
    query.limit = 2;
    struct evidence evidence;
    gather_evidence(&evidence, &query);
    work->status = evidence.status;
    return !work->status && evidence.count == 1;
}

static bool stays_unique(void *work, const int *changed, int count)
{
    (void)changed, (void)count;
    return is_unique_with(work, UINT64_MAX);
}

/* With those cells filled, the rules know all that they knew before the merge. */
static bool stays_finished(void *user, const int *changed, int count)
{
    const struct draft *draft = user;
    constraint_state_push(draft->state);
    assume_cages(draft);
    const bool finished = constraint_closure_reaches(draft->state, changed, count);
    constraint_state_pop(draft->state);
    return finished;
}

static bool make_cages(struct draft *draft, passdoku_tier tier)
{
    assume_grid_rules(draft, tier);
    assume_items(draft, 0, draft->count);
    constraint_closure_finishes(draft->state);
    if (!cut_cages(draft))
        return false;
    if (tier > PASSDOKU_TIER_EASY)
        merge_cages(draft, stays_finished, draft, INT_MAX);
    return true;
}

static bool finishes(const struct draft *draft, passdoku_tier tier)
{
    assume_grid_rules(draft, tier);
    assume_cages(draft);
    assume_items(draft, 0, draft->count);
    return constraint_closure_finishes(draft->state);
}

/* One more thing goes, which only a complete search can do without. */
static void go_beyond_rules(struct work *work)
{
    struct draft *draft = &work->draft;
    if (draft->recipe->named & NAMED_KILLER && merge_cages(draft, stays_unique, work, 1))
        return;
    for (struct item *item = draft->items; item < draft->items + draft->count; item++) {
        if (item->dropped)
            continue;
        item->dropped = true;
        if (is_unique_with(work, UINT64_MAX))
            return;
        item->dropped = false;
    }
}

static void give_clues_back(struct draft *draft, int orbits)
{
    const int share = 6 * count_bits(draft->recipe->named);
    int lacking = (draft->layout->cells + share - 1) / share;
    for (int i = 0; i < orbits; i++)
        lacking -= draft->items[i].dropped ? 0 : draft->items[i].count;
    for (int i = orbits - 1; i >= 0 && lacking > 0; i--) {
        lacking -= draft->items[i].dropped ? draft->items[i].count : 0;
        draft->items[i].dropped = false;
    }
}

/* The cages come last: they are nearly always needed, and the search is slowest without them. */
static bool needs_each_variant(struct work *work)
{
    for (unsigned one = 1U << (NAMED_VARIANTS - 1); one; one >>= 1)
        if (work->draft.recipe->named & one && is_unique_with(work, ~named_kinds(one)))
            return false;
    return true;
}

static bool dig_draft(struct work *work)
{
    struct draft *draft = &work->draft;
    const passdoku_tier asked = draft->recipe->difficulty;
    const passdoku_tier tier = asked ? MIN(asked, PASSDOKU_TIER_EXPERT) : PASSDOKU_TIER_MEDIUM;
    list_items(draft, work->attempt->orbits);
    if (draft->recipe->named & NAMED_KILLER && !make_cages(draft, tier))
        return false;
    assume_grid_rules(draft, tier);
    assume_cages(draft);
    thin_out(draft, 0, draft->count);

    if (asked == PASSDOKU_TIER_EXTREME)
        go_beyond_rules(work);
    if (asked == PASSDOKU_TIER_EASY)
        give_clues_back(draft, work->attempt->orbits->count);
    if ((asked > PASSDOKU_TIER_EASY && finishes(draft, asked - 1)) || !needs_each_variant(work))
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
    attempt->succeeded = !work.status && dig_draft(&work);
    constraint_state_free(state);
    free(items);
    return work.status;
}
