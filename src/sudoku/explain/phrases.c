#include "sudoku/explain/phrases.h"

#include <string.h>

#include "base/scan.h"
#include "sudoku/explain/techniques/constrained/rivals.h"
#include "sudoku/grid/names.h"

static void say_cell(struct buffer *text, const passdoku_step *step, int cell)
{
    name_cell(text, step->marks->layout, cell);
}

static void say_symbol(struct buffer *text, const passdoku_step *step, int symbol)
{
    name_symbols(text, step->marks->names, bit(symbol), "");
}

void say_options(struct buffer *text, const passdoku_step *step, uint64_t symbols)
{
    const uint64_t inner = step->marks->constraints ? symbols & symbols << 1 & symbols >> 1 : 0;
    uint64_t firsts = symbols & ~inner & ~(inner << 1), lasts = symbols & ~inner & ~(inner >> 1);
    for (int i = 0, count = count_bits(firsts); firsts; i++) {
        const int first = take_lowest(&firsts), last = take_lowest(&lasts);
        buffer_add_text(text, list_joint(i, count, " or "));
        say_symbol(text, step, first);
        if (last > first) {
            buffer_add_text(text, "-");
            say_symbol(text, step, last);
        }
    }
}

static void say_symbols(struct buffer *text, const passdoku_step *step, uint64_t symbols, bool any)
{
    if (any)
        say_options(text, step, symbols);
    else
        name_symbols(text, step->marks->names, symbols, " and ");
}

void say_cells(struct buffer *text, const passdoku_step *step, const struct group *cells,
               const char *joint, const char *last_joint, bool with_candidates)
{
    for (int i = 0; i < cells->count; i++) {
        buffer_add_text(text, i == 0 ? "" : i + 1 < cells->count ? joint : last_joint);
        say_cell(text, step, cells->items[i]);
        if (with_candidates) {
            buffer_add_text(text, " (");
            say_options(text, step, options_of(step->marks, cells->items[i]));
            buffer_add_text(text, ")");
        }
    }
}

static void say_constraint(struct buffer *text, const passdoku_step *step, int number)
{
    name_constraint(text, step->marks->layout, step->marks->constraints->list[number]);
}

static void say_constraints(struct buffer *text, const passdoku_step *step)
{
    for (int i = 0; i < step->constraints.count; i++) {
        buffer_add_text(text, list_joint(i, step->constraints.count, " and "));
        say_constraint(text, step, step->constraints.items[i]);
    }
}

static void open_with_constraint(struct buffer *text, const passdoku_step *step)
{
    const size_t start = text->size;
    say_constraint(text, step, step->constraints.items[0]);
    if (!text->failed)
        text->bytes[start] = 'T';
}

static void say_regions(struct buffer *text, const passdoku_step *step, const struct group *regions)
{
    for (int i = 0; i < regions->count; i++) {
        buffer_add_text(text, list_joint(i, regions->count, " and "));
        name_region(text, step->marks->layout, regions->items[i]);
    }
}

static void say_claim(struct buffer *text, const passdoku_step *step, struct candidate candidate,
                      bool holds)
{
    say_cell(text, step, candidate.cell);
    buffer_add_text(text, holds ? " is " : " is not ");
    say_symbol(text, step, candidate.symbol);
}

/* ---- Chains ---- */

/* After an aside on another cell, "it" would be unclear. */
static void say_affirmation(struct buffer *text, const passdoku_step *step, const struct link *link,
                            bool aside)
{
    if (link->region == NO_REGION && aside) {
        say_claim(text, step, link->candidate, true);
        return;
    }
    if (link->region == NO_REGION) {
        buffer_add_text(text, "it is ");
        say_symbol(text, step, link->candidate.symbol);
        return;
    }
    name_region(text, step->marks->layout, link->region);
    buffer_add_text(text, " has its ");
    say_symbol(text, step, link->candidate.symbol);
    buffer_add_text(text, " in ");
    say_cell(text, step, link->candidate.cell);
}

/* Whether a link denies one more symbol of the same cell, for the same reason. */
static bool goes_with(const passdoku_step *step, const struct link *link, const struct link *next)
{
    return next < step->links + step->link_count && next->cause == link->cause &&
           next->candidate.cell == link->candidate.cell &&
           constraint_behind(step, next) == constraint_behind(step, link);
}

/*
 * Its cause goes without saying if that is the latest affirmation. What one constraint takes from
 * a cell is said at once. Returns how many further links that covers.
 */
static int say_denial(struct buffer *text, const passdoku_step *step, const struct link *link,
                      int latest)
{
    const int constraint = constraint_behind(step, link);
    uint64_t symbols = bit(link->candidate.symbol);
    int more = 0;
    while (constraint != NO_CONSTRAINT && goes_with(step, link, link + more + 1))
        symbols |= bit(link[++more].candidate.symbol);
    say_cell(text, step, link->candidate.cell);
    buffer_add_text(text, " is not ");
    say_options(text, step, symbols);
    if (constraint != NO_CONSTRAINT) {
        buffer_add_text(text, " by ");
        say_constraint(text, step, constraint);
    }
    if (link->cause != latest) {
        buffer_add_text(text, " (as ");
        say_claim(text, step, step->links[link->cause].candidate, true);
        buffer_add_text(text, ")");
    }
    return more;
}

static void say_links(struct buffer *text, const passdoku_step *step)
{
    const struct link *links = step->links;
    for (int i = 0, latest = 0; i < step->link_count; i++) {
        if (links[i].cause == SUPPOSED) {
            buffer_add_text(text, i ? ". If " : "If ");
            say_claim(text, step, links[i].candidate, links[i].holds);
        } else if (links[i].holds) {
            buffer_add_text(text, links[i - 1].cause == SUPPOSED ? ", " : ", so ");
            say_affirmation(text, step, &links[i],
                            links[i - 1].cause != SUPPOSED && links[i - 1].cause != latest);
        } else {
            buffer_add_text(text, links[i - 1].cause == SUPPOSED ? ", "
                                  : links[i - 1].holds           ? "; then "
                                                                 : " and ");
            i += say_denial(text, step, &links[i], latest);
        }
        latest = links[i].holds ? i : latest;
    }
    buffer_add_text(text, ".");
}

static void say_dead_end(struct buffer *text, const passdoku_step *step)
{
    fill_in(text, step,
            step->regions.count ? "no place for {symbols} in {regions}"
                                : "no candidate for {cells}");
}

/* ---- Conclusions ---- */

/* That a cell is one of these symbols, or none of them. */
struct finding {
    int cell;
    bool holds;
    uint64_t symbols;
};

/* There is one for each strike. Cells of which the same is found share a clause. */
static void say_findings(struct buffer *text, const passdoku_step *step,
                         const struct finding *findings)
{
    for (int i = 0; i < step->strike_count; i++) {
        struct group cells = {0};
        for (int j = 0; j < step->strike_count; j++)
            if (findings[i].symbols == findings[j].symbols &&
                findings[i].holds == findings[j].holds)
                group_add(&cells, findings[j].cell);
        if (cells.items[0] != findings[i].cell)
            continue;
        buffer_add_text(text, i ? "; " : "");
        say_cells(text, step, &cells, ", ", " and ", false);
        buffer_add_text(text, !findings[i].holds ? " cannot be "
                              : cells.count > 1  ? " are "
                                                 : " is ");
        say_options(text, step, findings[i].symbols);
    }
}

/* ", which leaves 6 for r2c6 and 4 for r3c3" */
static void say_fills(struct buffer *text, const passdoku_step *step)
{
    int count = 0;
    for (int i = 0; i < step->strike_count; i++)
        count += step->strikes[i].fills > 0;
    for (int i = 0, said = 0; said < count; i++) {
        if (!step->strikes[i].fills)
            continue;
        buffer_add_text(text, said ? list_joint(said, count, " and ") : ", which leaves ");
        say_symbol(text, step, step->strikes[i].fills - 1);
        buffer_add_text(text, " for ");
        say_cell(text, step, step->strikes[i].cell);
        said++;
    }
}

static void say_conclusion(struct buffer *text, const passdoku_step *step)
{
    struct finding findings[MAX_GROUP];
    for (int i = 0; i < step->strike_count; i++)
        findings[i] = (struct finding){step->strikes[i].cell, false, step->strikes[i].symbols};
    say_findings(text, step, findings);
    say_fills(text, step);
    if (!step->strike_count)
        say_claim(text, step, step->placement, true);
}

static uint64_t left_by(const passdoku_step *step, int cell)
{
    return step->marks->candidates[cell] & ~passdoku_step_strikes(step, cell);
}

/* In the order of the step's `cells`, so that a reader can go along a line. */
static struct group struck_cells(const passdoku_step *step)
{
    struct group cells = {0};
    for (int i = 0; i < step->cells.count; i++)
        if (passdoku_step_strikes(step, step->cells.items[i]))
            group_add(&cells, step->cells.items[i]);
    for (int i = 0; i < step->strike_count; i++)
        group_include(&cells, step->strikes[i].cell);
    return cells;
}

/* One finding does for all cells, unless a symbol that one loses stays in another. */
static void say_narrowing(struct buffer *text, const passdoku_step *step)
{
    const bool rising = is_rising(step->technique);
    const struct group cells = struck_cells(step);
    const uint64_t all_struck = struck_symbols(step);
    uint64_t all_left = 0;
    for (int i = 0; i < cells.count; i++)
        all_left |= left_by(step, cells.items[i]);
    const bool alike = !(all_struck & all_left) && !rising &&
                       (cells.count > 2 || count_bits(all_left) > count_bits(all_struck));
    struct finding findings[MAX_GROUP];
    for (int i = 0; i < step->strike_count; i++) {
        const int cell = cells.items[i];
        const bool shared = alike && has_several(left_by(step, cell));
        const uint64_t left = shared ? all_left : left_by(step, cell);
        const uint64_t struck = shared ? all_struck : passdoku_step_strikes(step, cell);
        const bool holds = rising || count_bits(left) <= count_bits(struck);
        findings[i] = (struct finding){cell, holds, holds ? left : struck};
    }
    say_findings(text, step, findings);
}

/* ---- Forms ---- */

/* `name` is what follows a brace, and `mark` the character before the closing one. */
static void say_part(struct buffer *text, const passdoku_step *step, const char *name, char mark)
{
    const char *conjunction = mark == '|' ? " or " : " and ";
    if (scan_literal(&name, "cells"))
        say_cells(text, step, &step->cells, ", ", conjunction, mark == '+');
    else if (scan_literal(&name, "others"))
        say_cells(text, step, &step->others, ", ", conjunction, mark == '+');
    else if (scan_literal(&name, "regions"))
        say_regions(text, step, &step->regions);
    else if (scan_literal(&name, "covers"))
        say_regions(text, step, &step->covers);
    else if (scan_literal(&name, "symbols"))
        say_symbols(text, step, step->symbols, mark == '|');
    else if (scan_literal(&name, "other symbols"))
        say_symbols(text, step, step->other_symbols, mark == '|');
    else if (scan_literal(&name, "links"))
        say_links(text, step);
    else if (scan_literal(&name, "first"))
        say_claim(text, step, step->links[0].candidate, true);
    else if (scan_literal(&name, "last"))
        say_claim(text, step, step->links[step->link_count - 1].candidate, true);
    else if (scan_literal(&name, "dead end"))
        say_dead_end(text, step);
    else if (scan_literal(&name, "conclusion"))
        say_conclusion(text, step);
    else if (scan_literal(&name, "narrowing"))
        say_narrowing(text, step);
    else if (scan_literal(&name, "fills"))
        say_fills(text, step);
    else if (scan_literal(&name, "placement"))
        say_claim(text, step, step->placement, true);
    else if (scan_literal(&name, "constraints"))
        say_constraints(text, step);
    else if (scan_literal(&name, "constraint"))
        say_constraint(text, step, step->constraints.items[0]);
    else if (scan_literal(&name, "Constraint"))
        open_with_constraint(text, step);
    else if (scan_literal(&name, "given"))
        fill_in(text, step, step->constraints.count ? ", given {constraints}" : "");
    else if (scan_literal(&name, "start"))
        say_cell(text, step, constraint_of(step).cells[0]);
    else if (scan_literal(&name, "second"))
        say_cell(text, step, constraint_of(step).cells[1]);
    else if (scan_literal(&name, "length"))
        buffer_printf(text, "%d", constraint_of(step).count);
    else if (scan_literal(&name, "half"))
        buffer_printf(text, "%d", (step->marks->layout->symbols + 1) / 2);
}

void fill_in(struct buffer *text, const passdoku_step *step, const char *form)
{
    for (const char *brace; (brace = strchr(form, '{'));) {
        const char *end = brace + strcspn(brace, "}");
        buffer_add(text, form, (size_t)(brace - form));
        say_part(text, step, brace + 1, end[-1]);
        form = end + 1;
    }
    buffer_add_text(text, form);
}
