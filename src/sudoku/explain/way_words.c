/*
 * The proof of a step on a sum, cell by cell: its ways if they are few, else bounds on its two
 * sides, else why each struck candidate has no way.
 */
#include "base/text/choice.h"
#include "sudoku/explain/constraint_words.h"
#include "sudoku/explain/form.h"
#include "sudoku/explain/phrases.h"
#include "sudoku/explain/techniques/constrained/ways.h"

static void say_numbers(struct buffer *text, const uint8_t *symbols, int count, int constant)
{
    for (int i = 0; i < count; i++)
        buffer_printf(text, i ? "+%d" : "%d", symbols[i] + 1);
    if (constant > 0)
        buffer_printf(text, "+%d", constant);
}

static void say_ways(struct buffer *text, const struct sum *sum, const struct ways *ways)
{
    const int taken = sum->count - sum->added;
    buffer_add_text(text, sum->added > 1 ? " In that order, only " : " Only ");
    for (int i = 0; i < ways->count; i++) {
        buffer_add_text(text, list_joint(i, ways->count, " and "));
        say_numbers(text, ways->listed[i], sum->added, taken ? -sum->total : 0);
        if (taken) {
            buffer_add_text(text, "=");
            say_numbers(text, ways->listed[i] + sum->added, taken, sum->total);
        }
    }
    buffer_add_text(text, ways->count > 1 ? " fit." : " fits.");
}

/* Why no way has a candidate. */
enum failure { NOTHING_LEFT, OUT_OF_REACH, REPEAT, FAILURES };

/* Sorts the candidates that a term loses. What is too large for one is so for all. */
static void find_failures(uint64_t failures[FAILURES], const passdoku_step *step, struct sum sum,
                          int term)
{
    const uint64_t struck = passdoku_step_strikes(step, sum.cells[term]);
    sum.options[term] = struck;
    sum.conflicts[term] = 0;
    for (int i = 0; i < sum.count; i++)
        sum.conflicts[i] &= ~bit(term);
    keep_ways(&sum);
    const uint64_t too_large =
        step->others.count ? 0 : ~first_bits(MIN(sum.total - 1, MAX_SYMBOLS));
    failures[NOTHING_LEFT] = struck & too_large ? struck_symbols(step) & too_large : 0;
    failures[OUT_OF_REACH] = struck & ~too_large & ~sum.options[term];
    failures[REPEAT] = sum.options[term];
}

/* "12, 11 or 10", for the symbols 1, 2 and 3 of a sum of 13 */
static void say_remainders(struct buffer *text, int total, uint64_t symbols)
{
    for (int i = 0, count = count_bits(symbols); symbols; i++)
        buffer_printf(text, "%s%d", list_joint(i, count, " or "),
                      total - take_lowest(&symbols) - 1);
}

static void say_failure(struct buffer *text, const passdoku_step *step, const struct group *cells,
                        uint64_t symbols, enum failure failure)
{
    buffer_add_text(text, " With ");
    say_options(text, step, symbols);
    buffer_add_text(text, " in ");
    say_cells(text, step, cells, ", ", " or ", false);
    if (failure == REPEAT) {
        buffer_add_text(text, ", that symbol would have to repeat");
    } else if (failure == NOTHING_LEFT) {
        buffer_add_text(text, ", nothing is left for the rest");
    } else if (step->others.count) {
        buffer_add_text(text, ", the two sides cannot match");
    } else {
        buffer_add_text(text, ", the rest cannot make ");
        say_remainders(text, step->total, symbols);
    }
    buffer_add_text(text, ".");
}

/* Cells that fail alike share a sentence. */
static void say_failures(struct buffer *text, const passdoku_step *step, const struct sum *sum)
{
    uint64_t failures[MAX_TERMS][FAILURES];
    for (int term = 0; term < sum->count; term++)
        find_failures(failures[term], step, *sum, term);
    for (enum failure failure = 0; failure < FAILURES; failure++)
        for (int term = 0; term < sum->count; term++) {
            const uint64_t symbols = failures[term][failure];
            struct group alike = {0};
            for (int i = 0; i < sum->count; i++)
                if (failures[i][failure] == symbols)
                    group_add(&alike, sum->cells[i]);
            if (symbols && alike.items[0] == sum->cells[term])
                say_failure(text, step, &alike, symbols, failure);
        }
}

/* Whether each struck candidate is too small for the one cell on the right, or too large for it. */
static bool bounds_prove(const passdoku_step *step, const struct sum *sum)
{
    const int most = highest(sum->options[sum->added]) + 1 + sum->total;
    const uint64_t too_small = passdoku_step_strikes(step, step->others.items[0]);
    for (int term = 0; term < sum->added; term++)
        for (uint64_t rest = passdoku_step_strikes(step, step->cells.items[term]); rest;) {
            struct sum supposed = *sum;
            supposed.options[term] = bit(take_lowest(&rest));
            if (least_total(supposed) <= most)
                return false;
        }
    return !too_small || highest(too_small) + 1 + sum->total < least_total(*sum);
}

void say_by_ways(struct buffer *text, const passdoku_step *step)
{
    const struct sum sum = sum_of(step);
    const struct ways ways = ways_of(&sum);
    if (ways.count <= MOST_WAYS)
        say_ways(text, &sum, &ways);
    else if (step->others.count == 1 && bounds_prove(step, &sum))
        buffer_printf(text, " The left side is at least %d, and the right at most %d.",
                      least_total(sum) + MAX(-sum.total, 0),
                      highest(sum.options[sum.added]) + 1 + MAX(sum.total, 0));
    else
        say_failures(text, step, &sum);
    fill_in(text, step, " So {narrowing}.");
}

static void say_side(struct buffer *text, const passdoku_step *step, const struct group *cells,
                     int constant)
{
    say_cells(text, step, cells, " + ", " + ", true);
    if (constant > 0)
        buffer_printf(text, " + %d", constant);
}

void say_equation(struct buffer *text, const passdoku_step *step)
{
    say_side(text, step, &step->cells, -step->total);
    buffer_add_text(text, " = ");
    say_side(text, step, &step->others, step->total);
    buffer_add_text(text, ".");
    say_by_ways(text, step);
}
