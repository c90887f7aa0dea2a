#include "sudoku/explain/form.h"

#include <string.h>

#include "base/scan.h"
#include "base/text/choice.h"
#include "sudoku/explain/chain_phrases.h"
#include "sudoku/explain/conclusion_phrases.h"
#include "sudoku/explain/phrases.h"
#include "sudoku/grid/names.h"

static void say_symbols(struct buffer *text, const passdoku_step *step, uint64_t symbols, bool any)
{
    if (any)
        say_options(text, step, symbols);
    else
        name_symbols(text, step->marks->names, symbols, " and ");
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

static void say_dead_end(struct buffer *text, const passdoku_step *step)
{
    fill_in(text, step,
            step->regions.count ? "no place for {symbols} in {regions}"
                                : "no candidate for {cells}");
}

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
