/*
 * A mask is a set of clues that singles complete, and that is minimal.
 *
 * First, a bit is pinned to 1 if singles stall without it though they have all the other open bits,
 * and the gaps' values pin more. That often leaves little.
 *
 * Where singles stall, they are given all the further bits that leave them stalled. Any mask keeps
 * one of the few that remain, which is a clause. The search visits the minimal sets of bits that
 * meet all clauses, and each at which singles stall gives a new clause. A pass that gives none has
 * seen every mask: a mask contains one of its sets, and no mask is larger than a set that singles
 * complete. Data miners call this dualize and advance.
 */
#include "lab/crack/mask_search.h"

#include "lab/crack/clauses.h"
#include "lab/crack/listed.h"
#include "lab/crack/minimality.h"
#include "sudoku/generate/base_grid.h"
#include "sudoku/generate/rules/closure.h"

struct search {
    const struct partial_mask *partial;
    struct mask_listener listener;
    enum search_end end;
    struct assignment pinned; /* what all masks have; a branch holds only the other ones */
    struct masked_grid grid;  /* with those clues, */
    struct closure *closure;  /* and what follows from them */
    uint16_t cells[MAX_CELLS];
    struct minimality minimality;
    struct clauses clauses;
    size_t exhausted;    /* the minimal sets of so many clauses have been visited, if not 0 */
    struct buffer found; /* of struct gap_bits */
};

static uint16_t cell_of(const struct search *search, int member)
{
    return (uint16_t)(search->partial->gaps[member / 8].first + 7 - member % 8);
}

static struct list cells_of(uint16_t cells[MAX_GAP_BITS], const struct search *search,
                            const struct gap_bits *bits)
{
    const struct list list = gap_bits_list(cells, bits);
    for (int i = 0; i < list.count; i++)
        cells[i] = cell_of(search, cells[i]);
    return list;
}

static bool add_completes(const struct search *search, const struct gap_bits *bits)
{
    uint16_t room[MAX_GAP_BITS];
    const struct list cells = cells_of(room, search, bits);
    for (int i = 0; i < cells.count; i++)
        closure_add(search->closure, cells.items[i]);
    return closure_reaches(search->closure, search->cells, search->grid.layout->cells);
}

static bool would_complete(const struct search *search, const struct gap_bits *bits)
{
    closure_push(search->closure);
    const bool complete = add_completes(search, bits);
    closure_pop(search->closure);
    return complete;
}

/* The bits that all, and that some, of a gap's values have, if they have `ones`. */
struct agreement {
    uint8_t all, some;
};

static struct agreement values_with(const struct gap *gap, uint8_t ones)
{
    struct agreement agreement = {UINT8_MAX, 0};
    for (int w = 0; w < BYTE_VALUES / 64; w++)
        for (uint64_t rest = gap->values.words[w]; rest;) {
            const uint8_t value = (uint8_t)(64 * w + take_lowest(&rest));
            if ((value & ones) == ones) {
                agreement.all &= value;
                agreement.some |= value;
            }
        }
    return agreement;
}

/* Adds each of `bits` that leaves singles stalled, and puts the others into the clause. */
static void add_harmless(const struct search *search, struct gap_bits *clause, struct gap_bits bits)
{
    uint16_t room[MAX_GAP_BITS];
    const struct list members = gap_bits_list(room, &bits);
    for (int i = 0; i < members.count; i++) {
        struct gap_bits one = {0};
        gap_bits_toggle(&one, members.items[i]);
        if (would_complete(search, &one))
            gap_bits_toggle(clause, members.items[i]);
        else
            add_completes(search, &one);
    }
}

/* Returns false if singles complete the ones. Else it learns a clause that they do not meet. */
static bool learn_clause(struct search *search, const struct assignment *branch)
{
    closure_push(search->closure);
    const bool stalled = !add_completes(search, &branch->ones);
    if (stalled) {
        const struct gap_bits others = gap_bits_without(search->pinned.open, &branch->ones);
        struct gap_bits clause = {0};
        add_harmless(search, &clause, branch->open); /* first, so that few ways are left */
        add_harmless(search, &clause, gap_bits_without(others, &branch->open));
        clauses_add(&search->clauses, &clause);
    }
    closure_pop(search->closure);
    return stalled;
}

/* For ones that singles complete. */
static void report_if_mask(struct search *search, const struct gap_bits *ones)
{
    uint8_t values[MAX_GAPS];
    for (int gap = 0; gap < search->partial->gap_count; gap++) {
        values[gap] = gap_bits_byte(ones, gap) | gap_bits_byte(&search->pinned.ones, gap);
        if (!byte_set_has(&search->partial->gaps[gap].values, values[gap]))
            return;
    }
    if (is_listed(&search->found, ones, sizeof *ones))
        return;
    uint16_t room[MAX_GAP_BITS];
    bool minimal;
    if (!minimality_test(&search->minimality, &minimal, cells_of(room, search, ones))) {
        search->end = SEARCH_NO_MEMORY;
    } else if (minimal) {
        buffer_add(&search->found, ones, sizeof *ones);
        if (!search->listener.found(search->listener.user, values))
            search->end = SEARCH_STOPPED;
    }
}

static bool keeps_going(struct search *search)
{
    if (search->clauses.groups.failed || search->found.failed)
        search->end = SEARCH_NO_MEMORY;
    if (!search->end && !search->listener.keep_going(search->listener.user))
        search->end = SEARCH_STOPPED;
    return !search->end;
}

/* The gap's values may close bits but set none, as a part of a mask must be visited too. */
static struct assignment with_one(const struct search *search, struct assignment branch, int member)
{
    const int gap = member / 8;
    gap_bits_toggle(&branch.ones, member);
    const uint8_t ones =
        gap_bits_byte(&branch.ones, gap) | gap_bits_byte(&search->pinned.ones, gap);
    const uint8_t possible = values_with(&search->partial->gaps[gap], ones).some;
    gap_bits_toggle_byte(&branch.open, gap, gap_bits_byte(&branch.open, gap) & ~possible);
    return branch;
}

static void explore(struct search *search, struct assignment branch)
{
    while (keeps_going(search)) {
        size_t needed;
        const int member = clauses_next_bit(&search->clauses, &branch, &needed);
        if (member >= 0) {
            gap_bits_toggle(&branch.open, member);
            explore(search, with_one(search, branch, member));
        } else if (member == DEAD_END || (search->exhausted && needed <= search->exhausted)) {
            return;
        } else if (!learn_clause(search, &branch)) {
            report_if_mask(search, &branch.ones);
            return;
        }
    }
}

static void explore_until_no_clause_is_new(struct search *search)
{
    do {
        const size_t before = search->clauses.count;
        explore(search, (struct assignment){.open = search->pinned.open});
        search->exhausted = before;
    } while (search->clauses.count > search->exhausted && !search->end);
}

/* Pins the bits in which a gap's values agree. Returns false if one has no value left. */
static bool pin_by_values(struct search *search)
{
    struct assignment *pinned = &search->pinned;
    pinned->open = (struct gap_bits){0};
    for (int gap = 0; gap < search->partial->gap_count; gap++) {
        const uint8_t ones = gap_bits_byte(&pinned->ones, gap);
        const struct agreement values = values_with(&search->partial->gaps[gap], ones);
        if (values.all & ~values.some)
            return false;
        gap_bits_toggle_byte(&pinned->ones, gap, values.all ^ ones);
        gap_bits_toggle_byte(&pinned->open, gap, values.some ^ values.all);
    }
    uint16_t room[MAX_GAP_BITS];
    masked_grid_set(&search->grid, cells_of(room, search, &pinned->ones), true);
    return true;
}

/* Pins the bits without which singles stall, and returns whether there were any. */
static bool pin_needed(struct search *search)
{
    uint16_t room[MAX_GAP_BITS];
    const struct list members = gap_bits_list(room, &search->pinned.open);
    bool any = false;
    for (int i = 0; i < members.count; i++) {
        struct gap_bits others = search->pinned.open;
        gap_bits_toggle(&others, members.items[i]);
        if (!would_complete(search, &others)) {
            gap_bits_toggle(&search->pinned.ones, members.items[i]);
            any = true;
        }
    }
    return any;
}

static void pin_and_explore(struct search *search)
{
    do {
        if (!pin_by_values(search))
            return;
        if (add_completes(search, &search->pinned.ones)) {
            report_if_mask(search, &(struct gap_bits){0});
            return;
        }
        if (!would_complete(search, &search->pinned.open))
            return;
    } while (pin_needed(search));
    explore_until_no_clause_is_new(search);
}

enum search_end mask_search(const struct partial_mask *partial, struct mask_listener listener)
{
    const passdoku_layout *layout = partial->layout;
    struct search search = {partial, listener, .grid.layout = layout,
                            .minimality.grid = &search.grid};
    base_grid(search.grid.solution, layout, NULL, 0);
    if (!(search.closure = closure_new(layout, search.grid.solution, true, 2)))
        return SEARCH_NO_MEMORY;
    for (int cell = 0; cell < layout->cells; cell++) {
        search.cells[cell] = (uint16_t)cell;
        if ((search.grid.kept[cell] = partial->kept[cell]))
            closure_add(search.closure, cell);
    }
    pin_and_explore(&search);

    closure_free(search.closure);
    minimality_finish(&search.minimality);
    buffer_free(&search.clauses.groups);
    buffer_free(&search.found);
    return search.end;
}
