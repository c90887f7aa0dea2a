#include "sudoku/generate/constrained/marks.h"

#include "sudoku/generate/constrained/sides.h"
#include "sudoku/grid/pairs.h"

enum { DOT_KINDS = KIND(WHITE) | KIND(BLACK) | KIND(X) | KIND(V), OFF_LINES = -2 };

static void lay_sandwich(struct draft *draft, struct list cells)
{
    struct item *sandwich = draft_add(draft, PASSDOKU_SANDWICH);
    bool inside = false;
    for (int i = 0; i < cells.count; i++) {
        const int symbol = draft->solution[cells.items[i]];
        const bool end = symbol == 0 || symbol == cells.count - 1;
        sandwich->cells[sandwich->count++] = cells.items[i];
        sandwich->sum += inside && !end ? symbol + 1 : 0;
        inside ^= end;
    }
}

static void add_pair(struct draft *draft, int kind, int first, int second)
{
    struct item *item = draft_add(draft, (passdoku_constraint_kind)kind);
    item->cells[item->count++] = first;
    item->cells[item->count++] = second;
}

/* A less-than sign fits everywhere, so it gives way to the others. */
static void lay_dot(struct draft *draft, uint64_t kinds, int cell, int other)
{
    const int a = draft->solution[cell] + 1, b = draft->solution[other] + 1;
    int holding[CONSTRAINT_KINDS], count = 0;
    for (uint64_t left = kinds & DOT_KINDS; left;) {
        holding[count] = take_lowest(&left);
        count += pair_allows(&(struct pair){.constraint.kind = holding[count]}, a, b);
    }
    if (count)
        add_pair(draft, holding[stream_below(draft->stream, (uint32_t)count)], cell, other);
    else if (kinds & KIND(LESS))
        add_pair(draft, PASSDOKU_LESS, a < b ? cell : other, a < b ? other : cell);
}

/* Gives each cell the one before it on its line: NO_CELL at the start, or OFF_LINES. */
static void follow_lines(int *before, const struct draft *draft)
{
    for (int cell = 0; cell < draft->layout->cells; cell++)
        before[cell] = OFF_LINES;
    for (const struct item *line = draft->items; line < draft->items + draft->count; line++)
        for (int i = 0; !line->is_clues && i < line->count; i++)
            before[line->cells[i]] = i ? line->cells[i - 1] : NO_CELL;
}

void lay_marks(struct draft *draft)
{
    const passdoku_layout *layout = draft->layout;
    const uint64_t kinds = named_kinds(draft->recipe->named);
    int before[MOST_CELLS];
    follow_lines(before, draft);
    for (int i = 0; kinds & KIND(SANDWICH) && i < 2 * layout->symbols; i++)
        lay_sandwich(draft, layout->cells_in[i]);
    for (int side = 0; side < 2 * layout->cells; side++) {
        const int cell = side / 2, other = cell_beyond(layout, side);
        if (other != NO_CELL && before[cell] != other && before[other] != cell)
            lay_dot(draft, kinds, cell, other);
    }
    for (int cell = 0; kinds & KIND(ODD) && cell < layout->cells; cell++)
        if (before[cell] == OFF_LINES) {
            struct item *mark =
                draft_add(draft, draft->solution[cell] % 2 ? PASSDOKU_EVEN : PASSDOKU_ODD);
            mark->cells[mark->count++] = cell;
        }
}
