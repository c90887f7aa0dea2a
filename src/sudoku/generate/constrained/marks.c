#include "sudoku/generate/constrained/marks.h"

#include "sudoku/generate/constrained/sides.h"
#include "sudoku/grid/pairs.h"

enum { DOT_KINDS = KIND(WHITE) | KIND(BLACK) | KIND(X) | KIND(V), OFF_LINES = -2 };

static void lay_sandwich(struct puzzle_builder *builder, struct list cells)
{
    struct item *sandwich = builder_add(builder, PASSDOKU_SANDWICH);
    bool inside = false;
    for (int i = 0; i < cells.count; i++) {
        const int symbol = builder->solution[cells.items[i]];
        const bool end = symbol == 0 || symbol == cells.count - 1;
        sandwich->cells[sandwich->count++] = cells.items[i];
        sandwich->sum += inside && !end ? symbol + 1 : 0;
        inside ^= end;
    }
}

static void add_pair(struct puzzle_builder *builder, passdoku_constraint_kind kind, int first,
                     int second)
{
    struct item *item = builder_add(builder, kind);
    item->cells[item->count++] = first;
    item->cells[item->count++] = second;
}

/* A less-than sign fits everywhere, so it gives way to the others. */
static void lay_dot(struct puzzle_builder *builder, uint64_t kinds, int cell, int other)
{
    const int a = builder->solution[cell] + 1, b = builder->solution[other] + 1;
    passdoku_constraint_kind holding[CONSTRAINT_KINDS];
    uint32_t count = 0;
    for (uint64_t left = kinds & DOT_KINDS; left;) {
        holding[count] = (passdoku_constraint_kind)take_lowest(&left);
        count += pair_allows(&(struct pair){.constraint.kind = holding[count]}, a, b);
    }
    if (count)
        add_pair(builder, holding[stream_below(builder->stream, count)], cell, other);
    else if (kinds & KIND(LESS))
        add_pair(builder, PASSDOKU_LESS, a < b ? cell : other, a < b ? other : cell);
}

/* Gives each cell the one before it on its line: NO_CELL at the start, or OFF_LINES. */
static void follow_lines(int *before, const struct puzzle_builder *builder)
{
    for (int cell = 0; cell < builder->layout->cells; cell++)
        before[cell] = OFF_LINES;
    for (const struct item *line = builder->items; line < builder->items + builder->count; line++)
        for (int i = 0; !line->is_clues && i < line->count; i++)
            before[line->cells[i]] = i ? line->cells[i - 1] : NO_CELL;
}

void lay_marks(struct puzzle_builder *builder)
{
    const passdoku_layout *layout = builder->layout;
    const uint64_t kinds = named_kinds(builder->recipe->named);
    int before[MOST_CELLS] = {0};
    follow_lines(before, builder);
    for (int i = 0; kinds & KIND(SANDWICH) && i < 2 * layout->symbols; i++)
        lay_sandwich(builder, layout->cells_in[i]);
    for (int side = 0; side < 2 * layout->cells; side++) {
        const int cell = side / 2, other = cell_beyond(layout, side);
        if (other != NO_CELL && before[cell] != other && before[other] != cell)
            lay_dot(builder, kinds, cell, other);
    }
    for (int cell = 0; kinds & KIND(ODD) && cell < layout->cells; cell++)
        if (before[cell] == OFF_LINES) {
            struct item *mark =
                builder_add(builder, builder->solution[cell] % 2 ? PASSDOKU_EVEN : PASSDOKU_ODD);
            mark->cells[mark->count++] = cell;
        }
}
