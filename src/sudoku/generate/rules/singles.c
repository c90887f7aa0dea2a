/*
 * A naked single is a cell with one candidate; a hidden single is a symbol with one place in some
 * region. Either is forced, so a puzzle that they complete has one solution. Filling a cell only
 * removes candidates, so it never spoils another single, and the order does not matter.
 */
#include "sudoku/generate/rules/singles.h"

#include "base/bits.h"

struct region {
    uint64_t placed;
    uint16_t empty[MAX_SYMBOLS]; /* its cells that were empty when it was last swept */
    int count;
};

struct solver {
    const passdoku_layout *layout;
    struct region regions[3 * MAX_SYMBOLS];
    uint64_t candidates[MAX_CELLS]; /* none in a filled cell */
    int filled;
};

static void set_up(struct solver *solver, const struct masked_grid *grid)
{
    const passdoku_layout *layout = solver->layout = grid->layout;
    solver->filled = 0;
    for (int cell = 0; cell < layout->cells; cell++)
        solver->candidates[cell] = first_bits(layout->symbols);

    for (int r = 0; r < layout->regions; r++) {
        struct region *region = &solver->regions[r];
        uint64_t placed = 0;
        int count = 0;
        for (int i = 0; i < layout->cells_in[r].count; i++) {
            const uint16_t cell = layout->cells_in[r].items[i];
            placed |= (uint64_t)grid->kept[cell] << grid->solution[cell];
            region->empty[count] = cell;
            count += !grid->kept[cell];
        }
        region->placed = placed;
        region->count = count;
    }
}

static void place(struct solver *solver, int cell, uint64_t symbol)
{
    const struct list regions = solver->layout->regions_of[cell];
    for (int i = 0; i < regions.count; i++)
        solver->regions[regions.items[i]].placed |= symbol;
    solver->candidates[cell] = 0;
    solver->filled++;
}

/* Strikes the region's placed symbols from its cells, and fills the singles that this shows. */
static void sweep(struct solver *solver, struct region *region)
{
    const uint64_t lacking = ~region->placed;
    const int listed = region->count;
    uint64_t once = 0, twice = 0;
    int count = 0;

    for (int i = 0; i < listed; i++) {
        /* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): set_up has set it */
        const uint16_t cell = region->empty[i];
        const uint64_t candidates = solver->candidates[cell] &= lacking;
        twice |= once & candidates;
        once |= candidates;
        if (candidates & (candidates - 1))
            region->empty[count++] = cell;
        else if (candidates)
            place(solver, cell, candidates);
    }
    region->count = count;

    for (int i = 0; once != twice && i < count; i++) {
        const uint64_t hidden = solver->candidates[region->empty[i]] & ~twice;
        if (hidden)
            place(solver, region->empty[i], hidden);
        twice |= hidden;
    }
}

bool singles_reach(const struct masked_grid *grid, int cell)
{
    struct solver solver;
    set_up(&solver, grid);

    /* One round that fills nothing may still strike candidates; a second cannot. */
    for (int idle_rounds = 0; solver.candidates[cell] && idle_rounds < 2;) {
        const int before = solver.filled;
        for (int r = 0; r < grid->layout->regions; r++)
            sweep(&solver, &solver.regions[r]);
        idle_rounds = solver.filled == before ? idle_rounds + 1 : 0;
    }
    return !solver.candidates[cell];
}
