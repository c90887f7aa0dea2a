/* A step on a sandwich tells how far apart its ends are, and lists ends and fillings if few. */
#include "base/text/choice.h"
#include "sudoku/explain/constraint_words.h"
#include "sudoku/explain/form.h"
#include "sudoku/explain/techniques/constrained/arrangements.h"
#include "sudoku/grid/names.h"

static void say_ends(struct buffer *text, const passdoku_step *step,
                     const struct combinations *ends)
{
    for (int i = 0; i < ends->count; i++) {
        buffer_add_text(text, i ? ", or " : "");
        name_cell(text, step->marks->layout, step->cells.items[lowest(ends->listed[i])]);
        buffer_add_text(text, " and ");
        name_cell(text, step->marks->layout, step->cells.items[highest(ends->listed[i])]);
    }
}

/* "2 or 3 cells" */
static void say_lengths(struct buffer *text, uint64_t lengths)
{
    const char *noun = lengths == bit(1) ? " cell" : " cells";
    for (int i = 0, count = count_bits(lengths); lengths; i++)
        buffer_printf(text, "%s%d", list_joint(i, count, " or "), take_lowest(&lengths));
    buffer_add_text(text, noun);
}

/* Whether the 1 and the n have no places but those of the one pair of ends. */
static bool has_fixed_ends(const passdoku_step *step)
{
    int places = 0;
    for (int i = 0; i < step->cells.count; i++)
        places += (options_of(step->marks, step->cells.items[i]) & step->symbols) != 0;
    return places == 2;
}

void say_sandwich(struct buffer *text, const passdoku_step *step)
{
    enum { MOST_ENDS = 6 };
    struct arrangements found;
    find_arrangements(&found, step);
    fill_in(text, step, "{Constraint} has ");
    buffer_printf(text, "%d between ", step->total);
    fill_in(text, step, "{symbols}");
    if (has_fixed_ends(step)) {
        buffer_add_text(text, ", which are in ");
        say_ends(text, step, &found.ends);
    } else if (!step->total) {
        buffer_add_text(text, ", so they are neighbours");
    } else {
        buffer_add_text(text, ". With the candidates there, that takes ");
        say_lengths(text, found.lengths);
    }
    if (step->technique == SANDWICH_OUTSIDE)
        buffer_add_text(text, ", and the other symbols must fit outside");
    buffer_add_text(text, ".");
    if (!has_fixed_ends(step) && found.ends.count <= MOST_ENDS) {
        buffer_add_text(text, " Its ends can only be ");
        say_ends(text, step, &found.ends);
        buffer_add_text(text, ".");
    }
    if (step->total && found.complete && found.fillings.count <= MOST_LISTED &&
        (step->technique != SANDWICH || has_fixed_ends(step))) {
        buffer_add_text(text, " Only ");
        say_combination_list(text, &found.fillings, " and ");
        buffer_add_text(text, found.fillings.count > 1 ? " fit between." : " fits between.");
    }
    fill_in(text, step, " So {narrowing}.");
}
