#include "sudoku/explain/phrases.h"

#include <string.h>

#include "base/scan.h"
#include "sudoku/grid/names.h"

static void say(const struct speaker *speaker, const char *words)
{
    buffer_add_text(speaker->text, words);
}

static void say_cell(const struct speaker *speaker, int cell)
{
    name_cell(speaker->text, speaker->sheet->layout, cell);
}

static void say_symbols(const struct speaker *speaker, uint64_t symbols, const char *conjunction)
{
    name_symbols(speaker->text, speaker->symbols, symbols, conjunction);
}

static void say_cells(const struct speaker *speaker, const struct group *cells,
                      const char *conjunction, bool with_candidates)
{
    for (int i = 0; i < cells->count; i++) {
        say(speaker, list_joint(i, cells->count, conjunction));
        say_cell(speaker, cells->items[i]);
        if (with_candidates) {
            say(speaker, " (");
            say_symbols(speaker, speaker->sheet->candidates[cells->items[i]], " or ");
            say(speaker, ")");
        }
    }
}

static void say_regions(const struct speaker *speaker, const struct group *regions)
{
    for (int i = 0; i < regions->count; i++) {
        say(speaker, list_joint(i, regions->count, " and "));
        name_region(speaker->text, speaker->sheet->layout, regions->items[i]);
    }
}

static void say_claim(const struct speaker *speaker, struct candidate candidate, bool holds)
{
    say_cell(speaker, candidate.cell);
    say(speaker, holds ? " is " : " is not ");
    say_symbols(speaker, bit(candidate.symbol), "");
}

/* ---- Chains ---- */

/* After an aside on another cell, "it" would be unclear. */
static void say_affirmation(const struct speaker *speaker, const struct link *link, bool aside)
{
    if (link->region == NO_REGION && aside) {
        say_claim(speaker, link->candidate, true);
        return;
    }
    if (link->region == NO_REGION) {
        say(speaker, "it is ");
        say_symbols(speaker, bit(link->candidate.symbol), "");
        return;
    }
    name_region(speaker->text, speaker->sheet->layout, link->region);
    say(speaker, " has its ");
    say_symbols(speaker, bit(link->candidate.symbol), "");
    say(speaker, " in ");
    say_cell(speaker, link->candidate.cell);
}

/* Its cause goes without saying if that is the latest affirmation. */
static void say_denial(const struct speaker *speaker, const struct link *link, int latest)
{
    say_claim(speaker, link->candidate, false);
    if (link->cause == latest)
        return;
    say(speaker, " (as ");
    say_claim(speaker, speaker->step->links[link->cause].candidate, true);
    say(speaker, ")");
}

static void say_links(const struct speaker *speaker)
{
    const struct link *links = speaker->step->links;
    for (int i = 0, latest = 0; i < speaker->step->link_count; i++) {
        if (links[i].cause == SUPPOSED) {
            say(speaker, i ? ". If " : "If ");
            say_claim(speaker, links[i].candidate, links[i].holds);
        } else if (links[i].holds) {
            say(speaker, links[i - 1].cause == SUPPOSED ? ", " : ", so ");
            say_affirmation(speaker, &links[i],
                            links[i - 1].cause != SUPPOSED && links[i - 1].cause != latest);
        } else {
            say(speaker, links[i - 1].cause == SUPPOSED ? ", "
                         : links[i - 1].holds           ? "; then "
                                                        : " and ");
            say_denial(speaker, &links[i], latest);
        }
        latest = links[i].holds ? i : latest;
    }
    say(speaker, ".");
}

static void say_dead_end(const struct speaker *speaker)
{
    fill_in(speaker, speaker->step->regions.count ? "no place for {symbols} in {regions}"
                                                  : "no candidate for {cells}");
}

/* ---- Conclusions ---- */

/* Whether no earlier cell loses just the same symbols. */
static bool starts_clause(const struct deduction *step, int strike)
{
    for (int i = 0; i < strike; i++)
        if (step->strikes[i].symbols == step->strikes[strike].symbols)
            return false;
    return true;
}

static void say_losers(const struct speaker *speaker, uint64_t symbols)
{
    const struct deduction *step = speaker->step;
    struct group cells = {0};
    for (int i = 0; i < step->strike_count; i++)
        if (step->strikes[i].symbols == symbols)
            group_add(&cells, step->strikes[i].cell);
    say_cells(speaker, &cells, " and ", false);
    say(speaker, " cannot be ");
    say_symbols(speaker, symbols, " or ");
}

static void say_conclusion(const struct speaker *speaker)
{
    const struct deduction *step = speaker->step;
    if (step->places)
        say_claim(speaker, step->placement, true);
    for (int i = 0; i < step->strike_count; i++) {
        if (!starts_clause(step, i))
            continue;
        say(speaker, i ? "; " : "");
        say_losers(speaker, step->strikes[i].symbols);
    }
}

/* ---- Forms ---- */

/* `name` is what follows a brace, and `mark` the character before the closing one. */
static void say_part(const struct speaker *speaker, const char *name, char mark)
{
    const struct deduction *step = speaker->step;
    const char *conjunction = mark == '|' ? " or " : " and ";
    if (scan_literal(&name, "cells"))
        say_cells(speaker, &step->cells, conjunction, mark == '+');
    else if (scan_literal(&name, "others"))
        say_cells(speaker, &step->others, conjunction, mark == '+');
    else if (scan_literal(&name, "regions"))
        say_regions(speaker, &step->regions);
    else if (scan_literal(&name, "covers"))
        say_regions(speaker, &step->covers);
    else if (scan_literal(&name, "symbols"))
        say_symbols(speaker, step->symbols, conjunction);
    else if (scan_literal(&name, "hinge"))
        say_symbols(speaker, step->hinge, conjunction);
    else if (scan_literal(&name, "links"))
        say_links(speaker);
    else if (scan_literal(&name, "first"))
        say_claim(speaker, step->links[0].candidate, true);
    else if (scan_literal(&name, "last"))
        say_claim(speaker, step->links[step->link_count - 1].candidate, true);
    else if (scan_literal(&name, "dead end"))
        say_dead_end(speaker);
    else if (scan_literal(&name, "conclusion"))
        say_conclusion(speaker);
}

void fill_in(const struct speaker *speaker, const char *form)
{
    for (const char *brace; (brace = strchr(form, '{'));) {
        const char *end = brace + strcspn(brace, "}");
        buffer_add(speaker->text, form, (size_t)(brace - form));
        say_part(speaker, brace + 1, end[-1]);
        form = end + 1;
    }
    say(speaker, form);
}
