/*
 * Colour refinement. A cell's first colour tells whether it has a clue. In each round it takes in
 * the colours of its groups: its regions, its constraints, and the cells that share its symbol in
 * the solution. Colours are only ever added up, so no order of cells, groups or symbols counts.
 */
#include "book/selection/fingerprint.h"

#include "sudoku/grid/puzzle.h"

enum { ROUNDS = 4, FEW_CELLS = 16, MARK = 100 };
enum group { REGION = 1, SYMBOL, CONSTRAINT };

struct colours {
    uint64_t now[MAX_CELLS], next[MAX_CELLS];
};

/* The output function of SplitMix64. */
static uint64_t scramble(uint64_t x)
{
    x = (x ^ x >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    x = (x ^ x >> 27) * UINT64_C(0x94d049bb133111eb);
    return x ^ x >> 31;
}

static void add_region(struct colours *colours, struct list cells)
{
    uint64_t sum = REGION;
    for (int i = 0; i < cells.count; i++)
        sum += colours->now[cells.items[i]];
    sum = scramble(sum);
    for (int i = 0; i < cells.count; i++)
        colours->next[cells.items[i]] += sum;
}

static void add_constraint(struct colours *colours, passdoku_constraint constraint)
{
    uint64_t sum = CONSTRAINT;
    for (int i = 0; i < constraint.count; i++)
        sum += colours->now[constraint.cells[i]];
    sum = scramble(sum);
    for (int i = 0; i < constraint.count; i++)
        colours->next[constraint.cells[i]] += sum;
}

/* Also starts each cell's next colour. */
static void add_symbols(struct colours *colours, const passdoku_puzzle *puzzle)
{
    uint64_t sums[MAX_SYMBOLS + 1] = {0};
    for (int cell = 0; cell < puzzle->layout->cells; cell++)
        sums[puzzle->solution[cell]] += colours->now[cell];
    for (int symbol = 1; symbol <= puzzle->layout->symbols; symbol++)
        sums[symbol] = scramble(SYMBOL + sums[symbol]);
    for (int cell = 0; cell < puzzle->layout->cells; cell++)
        colours->next[cell] = colours->now[cell] + sums[puzzle->solution[cell]];
}

/* A sandwich's whole row would tell nothing, so it is cut to the cells from 1 to n. */
static passdoku_constraint trimmed(passdoku_constraint sandwich, const passdoku_puzzle *puzzle)
{
    const int n = puzzle->layout->symbols;
    int first = 0, last = sandwich.count - 1;
    for (int i = 0, ends = 0; i < sandwich.count; i++) {
        const int symbol = puzzle->solution[sandwich.cells[i]];
        if (symbol == 1 || symbol == n)
            *(ends++ ? &last : &first) = i;
    }
    return (passdoku_constraint){.cells = sandwich.cells + first, .count = last - first + 1};
}

static void refine(struct colours *colours, const passdoku_puzzle *puzzle)
{
    const passdoku_layout *layout = puzzle->layout;
    add_symbols(colours, puzzle);
    for (int region = 0; region < layout->regions; region++)
        add_region(colours, layout->cells_in[region]);
    for (passdoku_constraint each = {0}; constraints_next(puzzle->constraints, &each);)
        add_constraint(colours, each.kind == PASSDOKU_SANDWICH ? trimmed(each, puzzle) : each);
    for (int cell = 0; cell < layout->cells; cell++)
        colours->now[cell] = scramble(colours->next[cell]);
}

/* `marked` is a cell that starts with a colour of its own, or NO_CELL. */
static uint64_t refined_sum(struct colours *colours, const passdoku_puzzle *puzzle, int marked)
{
    const int cells = puzzle->layout->cells;
    for (int cell = 0; cell < cells; cell++) {
        const int allowed = count_bits(puzzle_allows(puzzle, cell));
        colours->now[cell] = scramble((uint64_t)allowed + (cell == marked ? MARK : 0));
    }
    for (int round = 0; round < ROUNDS; round++)
        refine(colours, puzzle);
    uint64_t sum = 0;
    for (int cell = 0; cell < cells; cell++)
        sum += colours->now[cell];
    return scramble(sum);
}

/* In a 4×4 all cells often look alike, and each puzzle counts. Marking one tells the others apart.
 */
uint64_t puzzle_fingerprint(const passdoku_puzzle *puzzle)
{
    const int cells = puzzle->layout->cells;
    struct colours colours;
    uint64_t sum = refined_sum(&colours, puzzle, NO_CELL);
    for (int cell = 0; cells <= FEW_CELLS && cell < cells; cell++)
        sum += refined_sum(&colours, puzzle, cell);
    passdoku_wipe(colours.now, (size_t)cells * sizeof *colours.now);
    passdoku_wipe(colours.next, (size_t)cells * sizeof *colours.next);
    return sum;
}
