#include "sudoku/explain/chain_phrases.h"

#include "sudoku/explain/phrases.h"
#include "sudoku/explain/techniques/constrained/rivals.h"
#include "sudoku/grid/names.h"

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

void say_links(struct buffer *text, const passdoku_step *step)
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
