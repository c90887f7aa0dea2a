#include "sudoku/solve/reason.h"

#include "passdoku/solve.h"
#include "sudoku/grid/names.h"
#include "sudoku/solve/hall_violator.h"

enum { MOST_CLASHES = 10, MOST_CELLS = 81, FEWEST_CLUES = 17 };

struct teller {
    struct buffer *text;
    const passdoku_puzzle *puzzle;
    struct symbols symbols;
};

/* `places` are within the region. */
static void say_cells(const struct teller *teller, int region, uint64_t places)
{
    const passdoku_layout *layout = teller->puzzle->layout;
    uint16_t items[MAX_SYMBOLS];
    struct list cells = {items, 0};
    while (places)
        items[cells.count++] = layout->cells_in[region].items[take_lowest(&places)];
    name_cells(teller->text, layout, cells, MAX_SYMBOLS);
}

static bool say_clashes(const struct teller *teller)
{
    const passdoku_layout *layout = teller->puzzle->layout;
    int clashes = 0;
    for (int region = 0; region < layout->regions; region++) {
        const struct list cells = layout->cells_in[region];
        uint64_t places[MAX_SYMBOLS + 1] = {0};
        for (int i = 0; i < cells.count; i++)
            places[teller->puzzle->clues[cells.items[i]]] |= bit(i);
        for (int symbol = 1; symbol <= layout->symbols; symbol++) {
            if (!has_several(places[symbol]) || clashes++ >= MOST_CLASHES)
                continue;
            buffer_add_text(teller->text, clashes > 1 ? "; " : "");
            name_region(teller->text, layout, region);
            buffer_printf(teller->text, " has %s in ", symbol_name(teller->symbols, symbol));
            say_cells(teller, region, places[symbol]);
        }
    }
    if (clashes > MOST_CLASHES)
        buffer_printf(teller->text, "; and %d more", clashes - MOST_CLASHES);
    return clashes;
}

static void strike_clues(uint64_t *candidates, const struct teller *teller)
{
    const passdoku_layout *layout = teller->puzzle->layout;
    const uint8_t *clues = teller->puzzle->clues;
    puzzle_candidates(candidates, teller->puzzle);
    for (int region = 0; region < layout->regions; region++) {
        const struct list cells = layout->cells_in[region];
        uint64_t placed = 0;
        for (int i = 0; i < cells.count; i++)
            placed |= clues[cells.items[i]] ? candidates[cells.items[i]] : 0;
        for (int i = 0; i < cells.count; i++)
            candidates[cells.items[i]] &= clues[cells.items[i]] ? UINT64_MAX : ~placed;
    }
}

static bool say_starved_cell(const struct teller *teller, const uint64_t *candidates)
{
    const passdoku_layout *layout = teller->puzzle->layout;
    for (int cell = 0; cell < layout->cells; cell++) {
        if (candidates[cell])
            continue;
        buffer_add_text(teller->text, "no symbol is left for ");
        name_cell(teller->text, layout, cell);
        return true;
    }
    return false;
}

static bool say_homeless_symbol(const struct teller *teller, const uint64_t *candidates)
{
    const passdoku_layout *layout = teller->puzzle->layout;
    for (int region = 0; region < layout->regions; region++) {
        const struct list cells = layout->cells_in[region];
        uint64_t homeless = first_bits(layout->symbols);
        for (int i = 0; i < cells.count; i++)
            homeless &= ~candidates[cells.items[i]];
        if (!homeless || !layout_is_full(layout, region))
            continue;
        name_region(teller->text, layout, region);
        buffer_add_text(teller->text, " has no place for ");
        name_symbols(teller->text, teller->symbols, homeless, " or ");
        return true;
    }
    return false;
}

static bool say_crowd(const struct teller *teller, const uint64_t *candidates)
{
    const passdoku_layout *layout = teller->puzzle->layout;
    struct crowd crowd;
    if (!find_crowd(&crowd, layout, candidates))
        return false;
    buffer_add_text(teller->text, "in ");
    name_region(teller->text, layout, crowd.region);
    buffer_printf(teller->text, " the %d cells ", count_bits(crowd.cells));
    say_cells(teller, crowd.region, crowd.cells);
    buffer_add_text(teller->text, " can hold only ");
    name_symbols(teller->text, teller->symbols, crowd.symbols, " or ");
    return true;
}

void say_why_none(struct buffer *text, const passdoku_puzzle *puzzle, struct symbols symbols)
{
    const struct teller teller = {text, puzzle, symbols};
    if (say_clashes(&teller))
        return;
    uint64_t candidates[MAX_CELLS];
    strike_clues(candidates, &teller);
    if (!say_starved_cell(&teller, candidates) && !say_homeless_symbol(&teller, candidates) &&
        !say_crowd(&teller, candidates))
        buffer_add_text(text, "every way to fill it ends in a clash, though no clues clash");
}

passdoku_status passdoku_why_no_solution(passdoku_context *context, const char **reason,
                                         const passdoku_puzzle *puzzle)
{
    say_why_none(context_text(context), puzzle, puzzle_symbols(puzzle));
    return context_lend(context, reason);
}

/* McGuire, Tugemann and Civario proved it. More regions, or pencil marks, can do with fewer. */
static void say_too_few_clues(struct buffer *text, const passdoku_puzzle *puzzle)
{
    const int clues = passdoku_puzzle_clue_count(puzzle);
    if (puzzle->layout->plain && puzzle->layout->symbols == 9 && !puzzle->marks &&
        clues < FEWEST_CLUES)
        buffer_printf(text, "a 9x9 needs %d clues, and this has %d; ", FEWEST_CLUES, clues);
}

void say_why_multiple(struct buffer *text, const passdoku_puzzle *puzzle, struct symbols symbols,
                      const struct verdict *verdict)
{
    say_too_few_clues(text, puzzle);
    if (verdict->swapped) {
        buffer_add_text(text, "no clue is ");
        name_symbols(text, symbols, verdict->swapped, " or ");
        buffer_add_text(text, ", so they can be swapped; ");
    }
    const passdoku_layout *layout = puzzle->layout;
    uint16_t items[MAX_CELLS];
    struct list cells = {items, 0};
    for (int cell = 0; cell < layout->cells; cell++)
        if (verdict->solutions[0][cell] != verdict->solutions[1][cell])
            items[cells.count++] = (uint16_t)cell;
    buffer_add_text(text, "two solutions differ in ");
    name_cells(text, layout, cells, MOST_CELLS);
}
