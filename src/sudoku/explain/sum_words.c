/*
 * A step on a sum first says what its empty cells make, and then gives the shortest proof that it
 * has: all combinations of that total, those that fit the candidates, or the ways cell by cell.
 */
#include "base/text/choice.h"
#include "sudoku/explain/constraint_words.h"
#include "sudoku/explain/form.h"
#include "sudoku/explain/phrases.h"
#include "sudoku/explain/techniques/constrained/ways.h"
#include "sudoku/grid/names.h"

/* ---- Combinations ---- */

void say_combination_list(struct buffer *text, const struct combinations *sets,
                          const char *conjunction)
{
    for (int i = 0; i < sets->count; i++) {
        buffer_add_text(text, list_joint(i, sets->count, conjunction));
        for (uint64_t rest = sets->listed[i]; rest; buffer_add_text(text, rest ? "+" : ""))
            buffer_printf(text, "%d", take_lowest(&rest) + 1);
    }
}

/* Those that the step's cells would have with any candidates that their cage leaves them. */
static struct combinations all_combinations(const passdoku_step *step)
{
    const passdoku_constraint cage = constraint_of(step);
    uint64_t symbols = first_bits(step->marks->layout->symbols);
    for (int i = 0; is_about_cage(step) && i < cage.count; i++)
        if (step->marks->filled[cage.cells[i]])
            symbols &= ~options_of(step->marks, cage.cells[i]);
    struct cell_options cells = {.count = step->cells.count};
    for (int i = 0; i < cells.count; i++)
        cells.of[i] = symbols;
    return gather_combinations(&cells, step->total);
}

static bool is_locking(const passdoku_step *step)
{
    return techniques[step->technique].family == FAMILY_LOCKED_IN_COMBINATIONS;
}

static bool prove(const struct combinations *sets, const passdoku_step *step)
{
    return is_locking(step) ? !(step->symbols & ~sets->every)
                            : !(struck_symbols(step) & sets->some);
}

/* Whether its cells all have the same candidates. */
static bool are_alike(const passdoku_step *step)
{
    const uint64_t *candidates = step->marks->candidates;
    for (int i = 1; i < step->cells.count; i++)
        if (candidates[step->cells.items[i]] != candidates[step->cells.items[0]])
            return false;
    return true;
}

/* "with two cells", or ", which leaves 8 for r1c2 and r1c3". An area has said its total already. */
static void say_terms(struct buffer *text, const passdoku_step *step, bool with_candidates)
{
    static const char *const numbers[] = {"one", "two",   "three", "four", "five",
                                          "six", "seven", "eight", "nine"};
    const passdoku_constraint whole = constraint_of(step);
    const int count = step->cells.count;
    if (step->regions.count) {
        buffer_printf(text, " That leaves %d for ", step->total);
    } else if (count < whole.count - (whole.kind == PASSDOKU_ARROW)) {
        buffer_printf(text, ", which leaves %d for ", step->total);
    } else if (with_candidates || count > (int)COUNT(numbers)) {
        buffer_add_text(text, " with ");
    } else {
        buffer_printf(text, " with %s cell%s", numbers[count - 1], count > 1 ? "s" : "");
        return;
    }
    if (with_candidates && count > 2 && are_alike(step)) {
        fill_in(text, step, "{cells} (each ");
        say_options(text, step, step->marks->candidates[step->cells.items[0]]);
        buffer_add_text(text, ")");
    } else {
        fill_in(text, step, with_candidates ? "{cells+}" : "{cells}");
    }
}

/* Where a locked symbol cannot be in all the cells, its places are what the struck cells see. */
static void say_places(struct buffer *text, const passdoku_step *step)
{
    for (uint64_t rest = step->symbols; rest;) {
        const int symbol = take_lowest(&rest);
        const struct group places = places_among_cells(step, symbol);
        if (places.count == step->cells.count)
            continue;
        buffer_add_text(text, " The ");
        say_options(text, step, bit(symbol));
        buffer_add_text(text, " can only be in ");
        say_cells(text, step, &places, ", ", " or ", false);
        buffer_add_text(text, ".");
    }
}

static void say_outcome(struct buffer *text, const passdoku_step *step, int sets,
                        bool candidates_said)
{
    if (!is_locking(step)) {
        fill_in(text, step, " So {narrowing}.");
        return;
    }
    fill_in(text, step, sets > 1 ? " Each has {symbols}." : "");
    if (!candidates_said)
        say_places(text, step);
    fill_in(text, step, " So {conclusion}.");
}

static void say_by_all(struct buffer *text, const passdoku_step *step,
                       const struct combinations *all)
{
    say_terms(text, step, false);
    if (all->count > 1) {
        buffer_add_text(text, ": ");
        say_combination_list(text, all, " or ");
    } else {
        buffer_add_text(text, ", so they are ");
        name_symbols(text, step->marks->names, all->some, " and ");
    }
    buffer_add_text(text, ".");
    if (all->count > 1 || is_locking(step))
        say_outcome(text, step, all->count, false);
    else if (step->places)
        fill_in(text, step, " Thus {narrowing}.");
}

static void say_by_fitting(struct buffer *text, const passdoku_step *step,
                           const struct combinations *fitting)
{
    say_terms(text, step, true);
    if (fitting->count <= MOST_LISTED) {
        buffer_add_text(text, ". Only ");
        say_combination_list(text, fitting, " and ");
        buffer_add_text(text, fitting->count > 1 ? " fit." : " fits.");
    } else if (is_locking(step)) {
        buffer_printf(text, ". %d combinations fit.", fitting->count);
    } else {
        buffer_printf(text, ". None of the %d combinations that fit has ", fitting->count);
        say_options(text, step, struck_symbols(step));
        buffer_add_text(text, ".");
    }
    say_outcome(text, step, fitting->count, true);
}

/* Returns false, and says nothing, if combinations do not prove the step. */
static bool say_by_combinations(struct buffer *text, const passdoku_step *step)
{
    const struct combinations all = all_combinations(step), fitting = combinations_for(step);
    if (all.count && all.count <= MOST_LISTED && prove(&all, step))
        say_by_all(text, step, &all);
    else if (prove(&fitting, step))
        say_by_fitting(text, step, &fitting);
    else
        return false;
    return true;
}

void say_rest_of_sum(struct buffer *text, const passdoku_step *step)
{
    const struct sum sum = sum_of(step);
    if (sum.count == 1) {
        say_terms(text, step, false);
        fill_in(text, step, ", so {placement}.");
    } else if (!all_differ(&sum) || !say_by_combinations(text, step)) {
        say_terms(text, step, true);
        buffer_add_text(text, ".");
        say_by_ways(text, step);
    }
}

/* ---- Cages, arrows and renbans ---- */

void say_sum(struct buffer *text, const passdoku_step *step)
{
    const passdoku_constraint whole = constraint_of(step);
    fill_in(text, step, "{Constraint} ");
    if (!step->others.count) {
        buffer_printf(text, "makes %d",
                      whole.sum ? whole.sum : step->marks->filled[whole.cells[0]]);
        say_rest_of_sum(text, step);
    } else if (step->cells.count) {
        buffer_add_text(text, "adds up to its circle: ");
        say_equation(text, step);
    } else {
        buffer_printf(text, "adds up to %d", -step->total);
        fill_in(text, step, ", so {placement}.");
    }
}

static void say_runs(struct buffer *text, const passdoku_step *step)
{
    const struct combinations runs = combinations_for(step);
    const passdoku_constraint renban = constraint_of(step);
    struct group cells = {0};
    for (int i = 0; i < renban.count; i++)
        group_add(&cells, renban.cells[i]);
    fill_in(text, step, "{Constraint} holds a run of {length} in ");
    say_cells(text, step, &cells, ", ", " and ", true);
    if (runs.count > MOST_LISTED) {
        buffer_printf(text, ". Only %d runs within %d-%d", runs.count, lowest(runs.some) + 1,
                      highest(runs.some) + 1);
    } else {
        for (int i = 0; i < runs.count; i++)
            buffer_printf(text, "%s%d-%d", i ? list_joint(i, runs.count, " and ") : ". Only ",
                          lowest(runs.listed[i]) + 1, highest(runs.listed[i]) + 1);
    }
    buffer_add_text(text, runs.count > 1 ? " fit." : " fits.");
    say_outcome(text, step, runs.count, true);
}

void say_combinations(struct buffer *text, const passdoku_step *step)
{
    const passdoku_constraint whole = constraint_of(step);
    if (whole.kind == PASSDOKU_RENBAN) {
        say_runs(text, step);
    } else if (whole.sum) {
        fill_in(text, step, "{Constraint} ");
        buffer_printf(text, "makes %d", whole.sum);
        say_by_combinations(text, step);
    } else {
        fill_in(text, step,
                "No symbol repeats in {constraint}, so {cells+} must have {symbols}. Thus "
                "{conclusion}.");
    }
}
