/*
 * A mask is a set of clues that singles complete, and that is minimal. So the search adds clues
 * only until singles complete them: no larger set can be a mask.
 *
 * Where singles stall, it gives them all the further bits that leave them stalled. Any mask keeps
 * one of the few bits that remain. That is a clause, and it holds in every branch. The clauses and
 * the gaps' values pin most bits, the search branches on the rest, and it asks singles again only
 * when all the clauses are met. This is how implicit hitting sets find unsatisfiable cores.
 */
#include "lab/crack/mask_search.h"

#include <string.h>

#include "base/buffer.h"
#include "lab/crack/minimality.h"
#include "sudoku/generate/base_grid.h"
#include "sudoku/generate/rules/closure.h"

enum { WORDS = MAX_GAPS / 8, MAX_BITS = 8 * MAX_GAPS };

/* Some of the gaps' bits. Bit b of gap g is member 8g + b. */
struct bit_set {
    uint64_t words[WORDS];
};

struct assignment {
    struct bit_set ones, open; /* the other bits are 0 */
};

struct search {
    const struct partial_mask *partial;
    struct mask_listener listener;
    enum search_end end;
    int words; /* of a bit_set, that are in use */
    struct byte_set with_bit[8];
    struct assignment root;
    struct masked_grid grid; /* it keeps the clues that all masks have */
    uint16_t cells[MAX_CELLS];
    struct closure *closure; /* of those clues */
    struct minimality minimality;
    struct buffer clauses; /* of struct bit_set */
};

static uint8_t byte_of(const struct bit_set *set, int gap)
{
    return (uint8_t)(set->words[gap / 8] >> gap % 8 * 8);
}

static bool has(const struct bit_set *set, int member)
{
    return set->words[member / 64] >> member % 64 & 1;
}

static void toggle(struct bit_set *set, int member)
{
    set->words[member / 64] ^= bit(member % 64);
}

static void assign(struct assignment *assignment, int member, bool one)
{
    toggle(&assignment->open, member);
    if (one)
        toggle(&assignment->ones, member);
}

static uint16_t cell_of(const struct search *search, int member)
{
    return (uint16_t)(search->partial->gaps[member / 8].first + 7 - member % 8);
}

/* The cells of those bits that are open at the root. */
static struct list cells_of(uint16_t *cells, const struct search *search, const struct bit_set *set)
{
    int count = 0;
    for (int w = 0; w < search->words; w++)
        for (uint64_t rest = set->words[w] & search->root.open.words[w]; rest;)
            cells[count++] = cell_of(search, 64 * w + take_lowest(&rest));
    return (struct list){cells, count};
}

static bool add_completes(const struct search *search, struct list cells)
{
    for (int i = 0; i < cells.count; i++)
        closure_add(search->closure, cells.items[i]);
    return closure_reaches(search->closure, search->cells, search->grid.layout->cells);
}

static bool would_complete(const struct search *search, struct list cells)
{
    closure_push(search->closure);
    const bool complete = add_completes(search, cells);
    closure_pop(search->closure);
    return complete;
}

/* Pins the bits in which all the values that a gap may still have agree. False if it has none. */
static bool propagate_gap(const struct search *search, struct assignment *assignment, int gap)
{
    const uint8_t ones = byte_of(&assignment->ones, gap), open = byte_of(&assignment->open, gap);
    uint64_t left[4], any = 0;
    for (int w = 0; w < 4; w++) {
        left[w] = search->partial->gaps[gap].values.words[w];
        for (int b = 0; b < 8; b++)
            if (!(open >> b & 1))
                left[w] &= search->with_bit[b].words[w] ^ (ones >> b & 1 ? 0 : UINT64_MAX);
        any |= left[w];
    }
    for (uint64_t rest = any ? open : 0; rest;) {
        const int b = take_lowest(&rest);
        uint64_t with = 0, without = 0;
        for (int w = 0; w < 4; w++) {
            with |= left[w] & search->with_bit[b].words[w];
            without |= left[w] & ~search->with_bit[b].words[w];
        }
        if (!with || !without)
            assign(assignment, 8 * gap + b, with);
    }
    return any;
}

/* How many bits could still meet a clause, or -1 if it is met. */
static int ways_to_meet(const struct search *search, const struct assignment *assignment,
                        const struct bit_set *clause)
{
    int ways = 0;
    for (int w = 0; w < search->words; w++)
        if (clause->words[w] & assignment->ones.words[w])
            return -1;
    for (int w = 0; w < search->words; w++)
        ways += count_bits(clause->words[w] & assignment->open.words[w]);
    return ways;
}

static const struct bit_set *clauses_of(const struct search *search, size_t *count)
{
    *count = search->clauses.size / sizeof(struct bit_set);
    return (const void *)search->clauses.bytes;
}

/* Pins what the gaps' values and the clauses force. Returns false if they cannot all be met. */
static bool propagate(const struct search *search, struct assignment *assignment)
{
    size_t count;
    const struct bit_set *clauses = clauses_of(search, &count);
    for (bool again = true; again;) {
        again = false;
        for (int gap = 0; gap < search->partial->gap_count; gap++)
            if (!propagate_gap(search, assignment, gap))
                return false;
        for (size_t i = 0; i < count; i++) {
            const int ways = ways_to_meet(search, assignment, &clauses[i]);
            if (ways == 0)
                return false;
            for (int w = 0; w < search->words && ways == 1; w++) {
                assignment->ones.words[w] |= clauses[i].words[w] & assignment->open.words[w];
                assignment->open.words[w] &= ~clauses[i].words[w];
            }
            again |= ways == 1;
        }
    }
    return true;
}

/* The bit that does most for the clauses not met, the short ones above all; -1 if all are met. */
static int best_bit(const struct search *search, const struct assignment *assignment)
{
    size_t count;
    const struct bit_set *clauses = clauses_of(search, &count);
    uint64_t scores[MAX_BITS] = {0};
    int best = -1;
    for (size_t i = 0; i < count; i++) {
        const int ways = ways_to_meet(search, assignment, &clauses[i]);
        for (int w = 0; w < search->words && ways > 0; w++)
            for (uint64_t rest = clauses[i].words[w] & assignment->open.words[w]; rest;) {
                const int member = 64 * w + take_lowest(&rest);
                scores[member] += bit(MAX(32 - ways, 0));
                if (best < 0 || scores[member] > scores[best])
                    best = member;
            }
    }
    return best;
}

/* Adds each of `bits` that leaves singles stalled, and puts the others into the clause. */
static void add_harmless(const struct search *search, struct bit_set *clause,
                         const struct bit_set *bits)
{
    for (int w = 0; w < search->words; w++)
        for (uint64_t rest = bits->words[w]; rest;) {
            const int member = 64 * w + take_lowest(&rest);
            const uint16_t cell = cell_of(search, member);
            if (would_complete(search, (struct list){(uint16_t[]){cell}, 1}))
                toggle(clause, member);
            else
                add_completes(search, (struct list){(uint16_t[]){cell}, 1});
        }
}

/* Returns false if singles complete the ones. Else it learns a clause that they do not meet. */
static bool learn_clause(struct search *search, const struct assignment *assignment)
{
    uint16_t cells[MAX_BITS];
    closure_push(search->closure);
    const bool stalled = !add_completes(search, cells_of(cells, search, &assignment->ones));
    if (stalled) {
        struct bit_set clause = {0}, zeros;
        for (int w = 0; w < WORDS; w++)
            zeros.words[w] = search->root.open.words[w] &
                             ~(assignment->ones.words[w] | assignment->open.words[w]);
        add_harmless(search, &clause, &assignment->open); /* first, so that few ways are left */
        add_harmless(search, &clause, &zeros);
        buffer_add(&search->clauses, &clause, sizeof clause);
    }
    closure_pop(search->closure);
    return stalled;
}

/* For ones that singles complete. */
static void report_if_mask(struct search *search, const struct bit_set *ones)
{
    uint8_t values[MAX_GAPS];
    for (int gap = 0; gap < search->partial->gap_count; gap++)
        if (!byte_set_has(&search->partial->gaps[gap].values, values[gap] = byte_of(ones, gap)))
            return;
    uint16_t cells[MAX_BITS];
    bool minimal;
    if (!minimality_test(&search->minimality, &minimal, cells_of(cells, search, ones)))
        search->end = SEARCH_NO_MEMORY;
    else if (minimal && !search->listener.found(search->listener.user, values))
        search->end = SEARCH_STOPPED;
}

static bool keeps_going(struct search *search)
{
    if (search->clauses.failed)
        search->end = SEARCH_NO_MEMORY;
    if (!search->end && !search->listener.keep_going(search->listener.user))
        search->end = SEARCH_STOPPED;
    return !search->end;
}

static void explore(struct search *search, struct assignment assignment)
{
    while (keeps_going(search) && propagate(search, &assignment)) {
        const int member = best_bit(search, &assignment);
        if (member >= 0) {
            struct assignment with = assignment;
            assign(&with, member, true);
            explore(search, with);
            assign(&assignment, member, false);
        } else if (!learn_clause(search, &assignment)) {
            report_if_mask(search, &assignment.ones);
            return;
        }
    }
}

/* Makes `assignment` the root. Returns whether singles complete its ones. */
static bool settle(struct search *search, const struct assignment *assignment)
{
    uint16_t cells[MAX_BITS];
    const struct list pinned = cells_of(cells, search, &assignment->ones);
    masked_grid_set(&search->grid, pinned, true);
    search->root = *assignment;
    return add_completes(search, pinned);
}

/* Pins each bit without which singles stall, though they are given all the other open ones. */
static void pin_needed(const struct search *search, struct assignment *assignment)
{
    uint16_t cells[MAX_BITS];
    for (int member = 0; member < 64 * search->words; member++)
        if (has(&search->root.open, member)) {
            struct bit_set others = search->root.open;
            toggle(&others, member);
            if (!would_complete(search, cells_of(cells, search, &others)))
                assign(assignment, member, true);
        }
}

static void search_from_root(struct search *search)
{
    uint16_t cells[MAX_BITS];
    struct assignment assignment = search->root;
    if (!propagate(search, &assignment))
        return;
    while (!settle(search, &assignment)) {
        if (!would_complete(search, cells_of(cells, search, &assignment.open)))
            return;
        pin_needed(search, &assignment);
        if (!propagate(search, &assignment))
            return;
        if (memcmp(&assignment, &search->root, sizeof assignment) == 0) {
            explore(search, assignment);
            return;
        }
    }
    report_if_mask(search, &assignment.ones);
}

static void take_gaps(struct search *search)
{
    const struct partial_mask *partial = search->partial;
    for (int value = 0; value < BYTE_VALUES; value++)
        for (uint64_t rest = (uint64_t)value; rest;)
            byte_set_add(&search->with_bit[take_lowest(&rest)], (uint8_t)value);
    for (int gap = 0; gap < partial->gap_count; gap++) {
        const uint8_t inside = bits_in_grid(partial->layout, partial->gaps[gap].first);
        search->root.open.words[gap / 8] |= (uint64_t)inside << gap % 8 * 8;
    }
}

enum search_end mask_search(const struct partial_mask *partial, struct mask_listener listener)
{
    const passdoku_layout *layout = partial->layout;
    struct search search = {partial, listener, .words = (partial->gap_count + 7) / 8,
                            .grid.layout = layout, .minimality.grid = &search.grid};
    base_grid(search.grid.solution, layout, NULL, 0);
    if (!(search.closure = closure_new(layout, search.grid.solution, true, 2)))
        return SEARCH_NO_MEMORY;
    for (int cell = 0; cell < layout->cells; cell++) {
        search.cells[cell] = (uint16_t)cell;
        if ((search.grid.kept[cell] = partial->kept[cell]))
            closure_add(search.closure, cell);
    }
    take_gaps(&search);
    search_from_root(&search);

    closure_free(search.closure);
    minimality_finish(&search.minimality);
    buffer_free(&search.clauses);
    return search.end;
}
