/* A step on pairs states the rule of its kind, the candidates that it needs, and what follows. */
#include "base/text/choice.h"
#include "sudoku/explain/constraint_words.h"
#include "sudoku/explain/form.h"
#include "sudoku/explain/phrases.h"
#include "sudoku/explain/techniques/constrained/partners.h"
#include "sudoku/grid/names.h"

static const char *const rules[CONSTRAINT_KINDS] = {
    [PASSDOKU_CAGE] = "No symbol repeats in {constraint}",
    [PASSDOKU_THERMO] = "{Constraint} rises through {length} cells",
    [PASSDOKU_WHISPER] = "Neighbours on {constraint} differ by at least {half}",
    [PASSDOKU_RENBAN] = "{Constraint} holds {length} consecutive numbers",
    [PASSDOKU_WHITE] = "{Constraint} makes them differ by 1",
    [PASSDOKU_BLACK] = "{Constraint} makes one twice the other",
    [PASSDOKU_X] = "{Constraint} makes them add up to 10",
    [PASSDOKU_V] = "{Constraint} makes them add up to 5",
    [PASSDOKU_LESS] = "{start} is less than {second}",
    [PASSDOKU_ANTIKNIGHT] = "Cells a knight's move apart differ",
    [PASSDOKU_ANTIKING] = "Cells a king's move apart differ",
    [PASSDOKU_NONCONSECUTIVE] = "Neighbours are never consecutive",
    [PASSDOKU_ALL_DOTS] = "Without a dot, neighbours are not consecutive, nor one twice the other",
    [PASSDOKU_ALL_XV] = "Without an X or V, neighbours add up to neither 10 nor 5",
};

static void say_rule(struct buffer *text, const passdoku_step *step)
{
    fill_in(text, step, rules[constraint_of(step).kind]);
}

void say_parity(struct buffer *text, const passdoku_step *step)
{
    fill_in(text, step, step->cells.count > 1 ? "{cells} are marked " : "{cells} is marked ");
    buffer_add_text(text, constraint_kinds[constraint_of(step).kind].name);
    fill_in(text, step, step->cells.count > 1 ? ", so none is " : ", so it is not ");
    fill_in(text, step, "{symbols|}{fills}.");
}

/* "4", "3 or 5", "at most 7" */
static void say_premise(struct buffer *text, const passdoku_step *step, uint64_t symbols)
{
    const uint64_t barred = first_bits(step->marks->layout->symbols) & ~symbols;
    const bool bound = is_rising(step->technique) && has_several(symbols);
    if (bound && highest(barred) < lowest(symbols)) {
        buffer_add_text(text, "at least ");
        symbols = bit(lowest(symbols));
    } else if (bound && lowest(barred) > highest(symbols)) {
        buffer_add_text(text, "at most ");
        symbols = bit(highest(symbols));
    }
    say_options(text, step, symbols);
}

/* Returns whether it has any. */
static bool say_premises(struct buffer *text, const passdoku_step *step)
{
    uint64_t premises[MAX_CELLS];
    find_premises(premises, step);
    struct group cells = {0};
    for (int i = 0; i < step->cells.count; i++)
        if (premises[step->cells.items[i]] != first_bits(step->marks->layout->symbols))
            group_add(&cells, step->cells.items[i]);
    for (int i = 0; i < cells.count; i++) {
        buffer_add_text(text, i + 1 == cells.count ? ", and " : ", ");
        name_cell(text, step->marks->layout, cells.items[i]);
        buffer_add_text(text, " is ");
        say_premise(text, step, premises[cells.items[i]]);
    }
    return cells.count;
}

/* "The signs give r1c1 < r1c2 < r2c2", "The dots along r1c1, r1c2 and r2c2 are white and black" */
static void say_marks(struct buffer *text, const passdoku_step *step)
{
    static const char *const marks[CONSTRAINT_KINDS] = {[PASSDOKU_WHITE] = "white",
                                                        [PASSDOKU_BLACK] = "black",
                                                        [PASSDOKU_X] = "X",
                                                        [PASSDOKU_V] = "V"};
    if (step->technique == INEQUALITY) {
        buffer_add_text(text, "The signs give ");
        say_cells(text, step, &step->cells, " < ", " < ", false);
        return;
    }
    buffer_add_text(text, step->technique == KROPKI_DOT ? "The dots" : "The marks");
    fill_in(text, step, " along {cells} are ");
    for (int i = 0; i < step->constraints.count; i++) {
        buffer_add_text(text, list_joint(i, step->constraints.count, " and "));
        buffer_add_text(text,
                        marks[step->marks->constraints->list[step->constraints.items[i]].kind]);
    }
}

void say_partners(struct buffer *text, const passdoku_step *step)
{
    (step->constraints.count > 1 ? say_marks : say_rule)(text, step);
    if (!say_premises(text, step) && step->technique == WHISPER_LINE && !step->places) {
        buffer_add_text(text, ", so none of its cells is ");
        say_options(text, step, struck_symbols(step));
        buffer_add_text(text, ".");
    } else {
        fill_in(text, step, ". So {narrowing}.");
    }
}

void say_neighbours(struct buffer *text, const passdoku_step *step)
{
    say_rule(text, step);
    fill_in(text, step, ", and {others} is ");
    say_options(text, step, options_of(step->marks, step->others.items[0]));
    fill_in(text, step, ". So {narrowing}.");
}

void say_locked_in_pair(struct buffer *text, const passdoku_step *step)
{
    say_rule(text, step);
    fill_in(text, step,
            has_several(step->symbols)
                ? ". Thus {cells+} must be {symbols}. So {conclusion}."
                : ". Thus one of {cells+} must be {symbols}. So {conclusion}.");
}

void say_clash(struct buffer *text, const passdoku_step *step)
{
    fill_in(text, step, "The {symbols} of {regions} is in {cells|}. ");
    buffer_add_text(text, step->cells.count == 2 ? "Either way, " : "Wherever it is, ");
    if (step->constraints.count)
        fill_in(text, step, "given {constraints}, ");
    fill_in(text, step, "{conclusion}.");
}

void say_blocked_pair(struct buffer *text, const passdoku_step *step)
{
    say_rule(text, step);
    fill_in(text, step, ". If ");
    name_cell(text, step->marks->layout, step->cells.items[0]);
    fill_in(text, step, " were {symbols}, ");
    name_cell(text, step->marks->layout, step->cells.items[1]);
    fill_in(text, step,
            " could only be {other symbols}, and they would leave nothing for {others+}, which "
            "sees both. So {conclusion}.");
}
