#include "sudoku/explain/conclusion_phrases.h"

#include "base/text/choice.h"
#include "sudoku/explain/phrases.h"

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

void say_fills(struct buffer *text, const passdoku_step *step)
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

void say_conclusion(struct buffer *text, const passdoku_step *step)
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
void say_narrowing(struct buffer *text, const passdoku_step *step)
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
