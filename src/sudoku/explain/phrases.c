#include "sudoku/explain/phrases.h"

#include "base/text/choice.h"
#include "sudoku/grid/names.h"

void say_cell(struct buffer *text, const passdoku_step *step, int cell)
{
    name_cell(text, step->marks->layout, cell);
}

void say_symbol(struct buffer *text, const passdoku_step *step, int symbol)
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

void say_constraint(struct buffer *text, const passdoku_step *step, int number)
{
    name_constraint(text, step->marks->layout, step->marks->constraints->list[number]);
}

void say_claim(struct buffer *text, const passdoku_step *step, struct candidate candidate,
               bool holds)
{
    say_cell(text, step, candidate.cell);
    buffer_add_text(text, holds ? " is " : " is not ");
    say_symbol(text, step, candidate.symbol);
}
