#include "sudoku/explain/phrases.h"

#include <string.h>

#include "base/scan.h"
#include "sudoku/grid/names.h"

static void say_cell(struct buffer *text, const passdoku_step *step, int cell)
{
    name_cell(text, step->marks->layout, cell);
}

static void say_symbols(struct buffer *text, const passdoku_step *step, uint64_t symbols,
                        const char *conjunction)
{
    name_symbols(text, step->marks->names, symbols, conjunction);
}

static void say_cells(struct buffer *text, const passdoku_step *step, const struct group *cells,
                      const char *conjunction, bool with_candidates)
{
    for (int i = 0; i < cells->count; i++) {
        buffer_add_text(text, list_joint(i, cells->count, conjunction));
        say_cell(text, step, cells->items[i]);
        if (with_candidates) {
            buffer_add_text(text, " (");
            say_symbols(text, step, step->marks->candidates[cells->items[i]], " or ");
            buffer_add_text(text, ")");
        }
    }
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
    say_symbols(text, step, bit(candidate.symbol), "");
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
        say_symbols(text, step, bit(link->candidate.symbol), "");
        return;
    }
    name_region(text, step->marks->layout, link->region);
    buffer_add_text(text, " has its ");
    say_symbols(text, step, bit(link->candidate.symbol), "");
    buffer_add_text(text, " in ");
    say_cell(text, step, link->candidate.cell);
}

/* Its cause goes without saying if that is the latest affirmation. */
static void say_denial(struct buffer *text, const passdoku_step *step, const struct link *link,
                       int latest)
{
    say_claim(text, step, link->candidate, false);
    if (link->cause == latest)
        return;
    buffer_add_text(text, " (as ");
    say_claim(text, step, step->links[link->cause].candidate, true);
    buffer_add_text(text, ")");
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
            say_denial(text, step, &links[i], latest);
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

/* Whether no earlier cell loses just the same symbols. */
static bool starts_clause(const passdoku_step *step, int strike)
{
    for (int i = 0; i < strike; i++)
        if (step->strikes[i].symbols == step->strikes[strike].symbols)
            return false;
    return true;
}

static void say_losers(struct buffer *text, const passdoku_step *step, uint64_t symbols)
{
    struct group cells = {0};
    for (int i = 0; i < step->strike_count; i++)
        if (step->strikes[i].symbols == symbols)
            group_add(&cells, step->strikes[i].cell);
    say_cells(text, step, &cells, " and ", false);
    buffer_add_text(text, " cannot be ");
    say_symbols(text, step, symbols, " or ");
}

static void say_conclusion(struct buffer *text, const passdoku_step *step)
{
    if (step->places)
        say_claim(text, step, step->placement, true);
    for (int i = 0; i < step->strike_count; i++) {
        if (!starts_clause(step, i))
            continue;
        buffer_add_text(text, i ? "; " : "");
        say_losers(text, step, step->strikes[i].symbols);
    }
}

/* ---- Forms ---- */

/* `name` is what follows a brace, and `mark` the character before the closing one. */
static void say_part(struct buffer *text, const passdoku_step *step, const char *name, char mark)
{
    const char *conjunction = mark == '|' ? " or " : " and ";
    if (scan_literal(&name, "cells"))
        say_cells(text, step, &step->cells, conjunction, mark == '+');
    else if (scan_literal(&name, "others"))
        say_cells(text, step, &step->others, conjunction, mark == '+');
    else if (scan_literal(&name, "regions"))
        say_regions(text, step, &step->regions);
    else if (scan_literal(&name, "covers"))
        say_regions(text, step, &step->covers);
    else if (scan_literal(&name, "symbols"))
        say_symbols(text, step, step->symbols, conjunction);
    else if (scan_literal(&name, "other symbols"))
        say_symbols(text, step, step->other_symbols, conjunction);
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
