#include "sudoku/generate/constrained/lines.h"

#include <stdlib.h>

enum { SHORTEST_LINE = 3, DIRECTIONS = 8 };

struct step {
    int cell, down, right;
};

struct line_finder {
    struct puzzle_builder *builder;
    uint16_t order[MOST_CELLS];
    struct {
        int count;
        struct step steps[DIRECTIONS]; /* to the cells that it touches, as they come in the order */
    } from[MOST_SYMBOLS * MOST_SYMBOLS];
    bool taken[MOST_CELLS];
    bool crossed[MOST_CELLS]; /* the corner below it and to its right */
};

/* Whether the line is true so far, and may still be when it has `length` cells. */
static bool may_hold(const struct puzzle_builder *builder, const struct item *line, int length)
{
    const uint8_t *solution = builder->solution;
    const int n = builder->layout->symbols, first = solution[line->cells[0]];
    uint64_t symbols = bit(first);
    int sum = 0;
    for (int i = 1, before = first; i < line->count; before = solution[line->cells[i++]]) {
        const int symbol = solution[line->cells[i]];
        if ((line->kind == PASSDOKU_THERMO && (symbol <= before || symbol > n - length + i)) ||
            (line->kind == PASSDOKU_WHISPER && 2 * abs(symbol - before) < n) ||
            (line->kind == PASSDOKU_RENBAN && symbols & bit(symbol)))
            return false;
        symbols |= bit(symbol);
        sum += symbol + 1;
    }
    if (line->kind == PASSDOKU_ARROW)
        return line->count == length ? sum == first + 1 : sum <= first;
    return line->kind != PASSDOKU_RENBAN || highest(symbols) - lowest(symbols) < length;
}

bool is_true_line(const struct puzzle_builder *builder, const struct item *line)
{
    return !line->is_clues && LINE_KINDS & bit((int)line->kind) && line->count >= SHORTEST_LINE &&
           may_hold(builder, line, line->count);
}

/* Goes on until the line has `length` cells, or else leaves all as it was. */
static bool extend(struct line_finder *finder, struct item *line, int length, struct step last)
{
    line->cells[line->count++] = last.cell;
    finder->taken[last.cell] = true;
    const bool holds = may_hold(finder->builder, line, length);
    if (holds && line->count == length)
        return true;
    for (int i = 0; holds && i < finder->from[last.cell].count; i++) {
        const struct step step = finder->from[last.cell].steps[i];
        if (finder->taken[step.cell] || step.down * last.down + step.right * last.right < 0)
            continue;
        bool *crossed =
            step.down && step.right
                ? &finder->crossed[MIN(last.cell, step.cell) - (step.down != step.right)]
                : &(bool){false};
        if (*crossed)
            continue;
        *crossed = true;
        if (extend(finder, line, length, step))
            return true;
        *crossed = false;
    }
    finder->taken[last.cell] = false;
    line->count--;
    return false;
}

/* Lines only take room away, so a kind never looks again where it has found none. */
struct turn {
    int length, start;
};

static bool lay_line(struct line_finder *finder, struct turn *turn, passdoku_constraint_kind kind)
{
    struct puzzle_builder *builder = finder->builder;
    struct item line = {.kind = kind};
    for (; turn->length >= SHORTEST_LINE; *turn = (struct turn){turn->length - 1, 0})
        for (; turn->start < builder->layout->cells; turn->start++) {
            const int cell = finder->order[turn->start];
            if (!finder->taken[cell] &&
                extend(finder, &line, turn->length, (struct step){.cell = cell})) {
                builder->items[builder->count++] = line;
                return true;
            }
        }
    return false;
}

static void list_steps(struct line_finder *finder)
{
    const passdoku_layout *layout = finder->builder->layout;
    for (int i = 0; i < layout->cells; i++) {
        const int to = finder->order[i];
        for (int down = -1; down <= 1; down++)
            for (int right = -1; right <= 1; right++) {
                const int cell = layout_cell_at(layout, 0, layout->place[to].row - down,
                                                layout->place[to].column - right);
                if (cell != NO_CELL && cell != to)
                    finder->from[cell].steps[finder->from[cell].count++] =
                        (struct step){to, down, right};
            }
    }
}

/* The rules can hardly use a longer arrow, and a longer renban says little. */
static int longest_line(int kind, int symbols)
{
    const int longest = (2 * symbols + 2) / 3;
    return MIN(longest, kind == PASSDOKU_ARROW ? 4 : kind == PASSDOKU_RENBAN ? 5 : longest);
}

void lay_lines(struct puzzle_builder *builder)
{
    uint64_t kinds = named_kinds(builder->recipe->named) & LINE_KINDS;
    if (!kinds)
        return;
    struct line_finder finder = {.builder = builder};
    stream_shuffled(builder->stream, finder.order, builder->layout->cells);
    list_steps(&finder);

    struct turn turns[CONSTRAINT_KINDS];
    for (int kind = 0; kind < CONSTRAINT_KINDS; kind++)
        turns[kind] = (struct turn){longest_line(kind, builder->layout->symbols), 0};
    while (kinds)
        for (uint64_t waiting = kinds; waiting;) {
            const int kind = take_lowest(&waiting);
            if (!lay_line(&finder, &turns[kind], (passdoku_constraint_kind)kind))
                kinds ^= bit(kind);
        }
}
