#include "sudoku/solve/reason.h"

#include "base/text/choice.h"
#include "passdoku/solve.h"
#include "sudoku/grid/names.h"
#include "sudoku/grid/violation.h"
#include "sudoku/solve/constrained/impossible.h"
#include "sudoku/solve/hall_violator.h"

enum { MOST_CLASHES = 10, MOST_CELLS = 81, FEWEST_CLUES = 17 };

/* `places` are within the region. */
static void say_cells(struct buffer *text, const passdoku_puzzle *puzzle, int region,
                      uint64_t places)
{
    const passdoku_layout *layout = puzzle->layout;
    uint16_t items[MAX_SYMBOLS];
    struct list cells = {items, 0};
    while (places)
        items[cells.count++] = layout->cells_in[region].items[take_lowest(&places)];
    name_cells(text, layout, cells, MAX_SYMBOLS);
}

static bool say_clashes(struct buffer *text, const passdoku_puzzle *puzzle)
{
    const passdoku_layout *layout = puzzle->layout;
    int clashes = 0;
    for (int region = 0; region < layout->regions; region++) {
        const struct list cells = layout->cells_in[region];
        uint64_t places[MAX_SYMBOLS + 1] = {0};
        for (int i = 0; i < cells.count; i++)
            places[puzzle->clues[cells.items[i]]] |= bit(i);
        for (int symbol = 1; symbol <= layout->symbols; symbol++) {
            if (!has_several(places[symbol]) || clashes++ >= MOST_CLASHES)
                continue;
            buffer_add_text(text, clashes > 1 ? "; " : "");
            name_region(text, layout, region);
            buffer_printf(text, " has %s in ", symbol_name(puzzle_symbols(puzzle), symbol));
            say_cells(text, puzzle, region, places[symbol]);
        }
    }
    if (clashes > MOST_CLASHES)
        buffer_printf(text, "; and %d more", clashes - MOST_CLASHES);
    return clashes;
}

struct report {
    struct buffer *text;
    const passdoku_puzzle *puzzle;
    int count;
};

static void say_violation(void *user, const struct violation *violation)
{
    struct report *report = user;
    struct buffer *text = report->text;
    const passdoku_puzzle *puzzle = report->puzzle;
    if (report->count++ >= MOST_CLASHES)
        return;
    buffer_add_text(text, report->count > 1 ? "; " : "");
    name_constraint(text, puzzle->layout, violation->constraint);
    buffer_add_text(text, " is broken by ");
    for (int i = 0; i < violation->count; i++) {
        buffer_printf(text, "%s%s in ", list_joint(i, violation->count, " and "),
                      symbol_name(puzzle_symbols(puzzle), puzzle->clues[violation->cells[i]]));
        name_cell(text, puzzle->layout, violation->cells[i]);
    }
    if (violation->sum != violation->total)
        buffer_printf(text, ": the sum is %d, not %d", violation->sum, violation->total);
}

static bool say_violations(struct buffer *text, const passdoku_puzzle *puzzle)
{
    const int count = visit_violations(puzzle, say_violation, &(struct report){text, puzzle, 0});
    if (count > MOST_CLASHES)
        buffer_printf(text, "; and %d more", count - MOST_CLASHES);
    return count;
}

static void strike_clues(uint64_t *candidates, const passdoku_puzzle *puzzle)
{
    const passdoku_layout *layout = puzzle->layout;
    const uint8_t *clues = puzzle->clues;
    puzzle_candidates(candidates, puzzle);
    for (int region = 0; region < layout->regions; region++) {
        const struct list cells = layout->cells_in[region];
        uint64_t placed = 0;
        for (int i = 0; i < cells.count; i++)
            placed |= clues[cells.items[i]] ? candidates[cells.items[i]] : 0;
        for (int i = 0; i < cells.count; i++)
            candidates[cells.items[i]] &= clues[cells.items[i]] ? UINT64_MAX : ~placed;
    }
}

static bool say_cell_without_symbol(struct buffer *text, const passdoku_puzzle *puzzle,
                                    const uint64_t *candidates)
{
    const passdoku_layout *layout = puzzle->layout;
    for (int cell = 0; cell < layout->cells; cell++) {
        if (candidates[cell])
            continue;
        buffer_add_text(text, "no symbol is left for ");
        name_cell(text, layout, cell);
        return true;
    }
    return false;
}

static bool say_symbol_without_place(struct buffer *text, const passdoku_puzzle *puzzle,
                                     const uint64_t *candidates)
{
    const passdoku_layout *layout = puzzle->layout;
    for (int region = 0; region < layout->regions; region++) {
        const struct list cells = layout->cells_in[region];
        uint64_t unplaced = first_bits(layout->symbols);
        for (int i = 0; i < cells.count; i++)
            unplaced &= ~candidates[cells.items[i]];
        if (!unplaced || !layout_is_full(layout, region))
            continue;
        name_region(text, layout, region);
        buffer_add_text(text, " has no place for ");
        name_symbols(text, puzzle_symbols(puzzle), unplaced, " or ");
        return true;
    }
    return false;
}

static bool say_hall_violator(struct buffer *text, const passdoku_puzzle *puzzle,
                              const uint64_t *candidates)
{
    const passdoku_layout *layout = puzzle->layout;
    struct hall_violator violator;
    if (!find_hall_violator(&violator, layout, candidates))
        return false;
    buffer_add_text(text, "in ");
    name_region(text, layout, violator.region);
    buffer_printf(text, " the %d cells ", count_bits(violator.cells));
    say_cells(text, puzzle, violator.region, violator.cells);
    buffer_add_text(text, " can hold only ");
    name_symbols(text, puzzle_symbols(puzzle), violator.symbols, " or ");
    return true;
}

static void say_why_none(struct buffer *text, const passdoku_puzzle *puzzle)
{
    if (say_clashes(text, puzzle) || say_violations(text, puzzle))
        return;
    uint64_t candidates[MAX_CELLS];
    strike_clues(candidates, puzzle);
    if (!say_cell_without_symbol(text, puzzle, candidates) &&
        !say_symbol_without_place(text, puzzle, candidates) &&
        !say_hall_violator(text, puzzle, candidates) && !say_impossible_constraint(text, puzzle))
        buffer_add_text(text, "every way to fill it ends in a clash, though no clues clash");
}

passdoku_status passdoku_why_no_solution(passdoku_context *context, const char **reason,
                                         const passdoku_puzzle *puzzle)
{
    say_why_none(context_text(context), puzzle);
    return context_lend(context, reason);
}

/* McGuire, Tugemann and Civario proved it. More regions, or pencil marks, can do with fewer. */
static void say_too_few_clues(struct buffer *text, const passdoku_puzzle *puzzle)
{
    const int clues = passdoku_puzzle_clue_count(puzzle);
    if (puzzle->layout->plain && puzzle->layout->symbols == 9 && !puzzle->marks &&
        !puzzle->constraints.size && clues < FEWEST_CLUES)
        buffer_printf(text, "a 9x9 needs %d clues, and this has %d; ", FEWEST_CLUES, clues);
}

passdoku_status why_multiple(passdoku_context *context, const char **reason,
                             const passdoku_puzzle *puzzle, const struct evidence *evidence)
{
    struct buffer *text = context_text(context);
    say_too_few_clues(text, puzzle);
    if (evidence->swapped) {
        buffer_add_text(text, "no clue is ");
        name_symbols(text, puzzle_symbols(puzzle), evidence->swapped, " or ");
        buffer_add_text(text, ", so they can be swapped; ");
    }
    const passdoku_layout *layout = puzzle->layout;
    uint16_t items[MAX_CELLS];
    struct list cells = {items, 0};
    for (int cell = 0; cell < layout->cells; cell++)
        if (evidence->solutions[0][cell] != evidence->solutions[1][cell])
            items[cells.count++] = (uint16_t)cell;
    buffer_add_text(text, "two solutions differ in ");
    name_cells(text, layout, cells, MOST_CELLS);
    return context_lend(context, reason);
}
