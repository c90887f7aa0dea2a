/* The arithmetic of the rule of 45. What follows from its sum is told as for a cage. */
#include "sudoku/explain/constraint_words.h"
#include "sudoku/explain/form.h"
#include "sudoku/explain/phrases.h"
#include "sudoku/explain/techniques/constrained/balance.h"
#include "sudoku/grid/names.h"

/* "box 5", "rows 3 to 5", or where lines have longer names "row 3 of grid 1 to row 5 of grid 1" */
static void say_extent(struct buffer *text, const passdoku_step *step)
{
    const struct group *area = &step->regions;
    const passdoku_layout *layout = step->marks->layout;
    const char *joint = area->count > 2 ? " to " : " and ";
    if (area->count > 1 && layout_is_square(layout)) {
        const struct place place = layout->place[cell_of(step->marks, area->items[0], 0)];
        const bool rows = layout->kind[area->items[0]] == REGION_ROW;
        const int before = rows ? place.row : place.column;
        buffer_printf(text, "%s %d%s%d", rows ? "rows" : "columns", before + 1, joint,
                      before + area->count);
        return;
    }
    name_region(text, layout, area->items[0]);
    if (area->count > 1) {
        buffer_add_text(text, joint);
        name_region(text, layout, area->items[area->count - 1]);
    }
}

/* Whether no cage is passed over, for lack of a sum or because it overlaps another. */
static bool do_all_cages_count(const struct constraint_index *index)
{
    for (int number = 0; number < index->count; number++)
        if (is_of_kinds(index, number, KIND(CAGE)) &&
            index->cage_of[index->list[number].cells[0]] != number)
            return false;
    return true;
}

/* "the 3 cages that lie inside make 8+15+14 = 37" */
static void say_cages(struct buffer *text, const passdoku_step *step, const struct balance *balance)
{
    enum { MOST_ADDED = 16 };
    const struct technique_info *technique = &techniques[step->technique];
    const bool empty_only = technique->tier == PASSDOKU_TIER_EXTREME;
    const int count = balance->cages.count;
    if (count == 1) {
        fill_in(text, step, "{constraint} makes ");
    } else {
        buffer_add_text(text, do_all_cages_count(step->marks->constraints) ? "the " : "");
        buffer_printf(text, "%d cages %s make ", count,
                      technique->family == FAMILY_DIFFERENCES
                          ? "with at least half their empty cells inside"
                      : technique->family == FAMILY_OUTIES
                          ? empty_only ? "with an empty cell inside" : "that reach inside"
                      : empty_only ? "whose empty cells lie inside"
                                   : "that lie inside");
        for (int i = 0; count <= MOST_ADDED && i < count; i++)
            buffer_printf(text, i + 1 < count ? "%d+" : "%d = ",
                          step->marks->constraints->list[balance->cages.items[i]].sum);
    }
    buffer_printf(text, "%d", balance->cage_total);
}

/* " Of the other cells inside, r1c1 and r1c2 make 12." */
static void say_filled(struct buffer *text, const passdoku_step *step, const struct side *side,
                       const char *where)
{
    enum { MOST_NAMED = 4 };
    if (!side->filled.count)
        return;
    buffer_add_text(text, where);
    if (side->filled.count > MOST_NAMED)
        buffer_add_text(text, "the filled cells");
    else
        say_cells(text, step, &side->filled, ", ", " and ", false);
    buffer_printf(text, side->filled.count > 1 ? " make %d." : " makes %d.", side->filled_total);
}

void say_area(struct buffer *text, const passdoku_step *step)
{
    struct balance balance;
    draw_balance(&balance, step);
    buffer_add_text(text, "The cells of ");
    say_extent(text, step);
    buffer_printf(text, " make %d, and ", balance.area_total);
    say_cages(text, step, &balance);
    buffer_add_text(text, ".");
    say_filled(text, step, &balance.innies, " Of the other cells inside, ");
    say_filled(text, step, &balance.outies, " Of the caged cells outside, ");
    if (step->others.count) {
        buffer_add_text(text, " Thus ");
        say_equation(text, step);
    } else {
        say_rest_of_sum(text, step);
    }
}
