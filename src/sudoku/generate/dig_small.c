/*
 * A set of cells is two words, so each orbit is simply tested from scratch. A wrong candidate is a
 * symbol in an open cell that is not its own and sees no known one. A cell is a naked single if it
 * has none, and a hidden single if its symbol has none in one of its full regions.
 */
#include "sudoku/generate/dig_small.h"

enum { MOST_CELLS = 128, MOST_SYMBOLS = 12, MOST_REGIONS = 64 };

typedef uint64_t cell_set __attribute__((vector_size(16)));

struct bitboard {
    const struct masked_grid *grid;
    bool naked;
    cell_set all, kept;
    cell_set owners[MOST_SYMBOLS]; /* where the solution has each symbol */
    cell_set barred[MOST_SYMBOLS]; /* those, and the cells that see a clue of it */
    cell_set peers[MOST_CELLS];
    cell_set regions[MOST_REGIONS]; /* empty unless they are full */
};

static cell_set only(int cell)
{
    return cell < 64 ? (cell_set){bit(cell), 0} : (cell_set){0, bit(cell - 64)};
}

static bool is_empty(cell_set set)
{
    return !(set[0] | set[1]);
}

static cell_set set_of(struct list cells)
{
    cell_set set = {0};
    for (int i = 0; i < cells.count; i++)
        set |= only(cells.items[i]);
    return set;
}

/* Its statement has each member as `cell`. */
#define EACH_IN(set)                                                                               \
    for (int half = 0, cell; half < 2; half++)                                                     \
        for (uint64_t rest = (set)[half]; rest && (cell = 64 * half + take_lowest(&rest), true);)

static void bar(struct bitboard *bits, int symbol)
{
    bits->barred[symbol] = bits->owners[symbol];
    EACH_IN (bits->owners[symbol] & bits->kept)
        bits->barred[symbol] |= bits->peers[cell];
}

static void set_up(struct bitboard *bits, const struct orbits *clues)
{
    const passdoku_layout *layout = bits->grid->layout;
    for (int cell = 0; cell < layout->cells; cell++) {
        bits->all |= only(cell);
        bits->owners[bits->grid->solution[cell]] |= only(cell);
    }
    for (int region = 0; region < layout->regions; region++) {
        const cell_set cells = set_of(layout->cells_in[region]);
        bits->regions[region] = layout_is_full(layout, region) ? cells : (cell_set){0};
        EACH_IN (cells)
            bits->peers[cell] |= cells;
    }
    bits->kept = set_of(orbit_cells(clues, 0, clues->count));
    for (int symbol = 0; symbol < layout->symbols; symbol++)
        bar(bits, symbol);
}

static void toggle(struct bitboard *bits, struct list orbit)
{
    bits->kept ^= set_of(orbit);
    for (int i = 0; i < orbit.count; i++)
        bar(bits, bits->grid->solution[orbit.items[i]]);
}

static bool is_hidden_single(const struct bitboard *bits, int cell, cell_set wrong)
{
    const struct list regions = bits->grid->layout->regions_of[cell];
    bool single = false;
    for (int i = 0; i < regions.count; i++) {
        const cell_set region = bits->regions[regions.items[i]];
        single |= is_empty(region & wrong) && !is_empty(region);
    }
    return single;
}

static bool singles_regain(const struct bitboard *bits, cell_set goal)
{
    const int n = bits->grid->layout->symbols;
    const uint8_t *solution = bits->grid->solution;
    cell_set open = bits->all & ~bits->kept, before, allowed[MOST_SYMBOLS];
    for (int symbol = 0; symbol < n; symbol++)
        allowed[symbol] = ~bits->barred[symbol];
    do {
        before = open;
        cell_set doubtful = bits->naked ? (cell_set){0} : open;
        for (int symbol = 0; symbol < n; symbol++)
            doubtful |= allowed[symbol];
        EACH_IN (open & ~doubtful)
            allowed[solution[cell]] &= ~bits->peers[cell];
        open &= doubtful;
        if (is_empty(open & goal))
            return true;
        if (!is_empty(open ^ before))
            continue;
        EACH_IN (open)
            if (is_hidden_single(bits, cell, allowed[solution[cell]] & open)) {
                allowed[solution[cell]] &= ~bits->peers[cell];
                open ^= only(cell);
            }
    } while (!is_empty(open ^ before));
    return false;
}

bool pass_small(struct masked_grid *grid, const struct orbits *clues, passdoku_tier tier,
                struct second_test second_test)
{
    const passdoku_layout *layout = grid->layout;
    if (tier > PASSDOKU_TIER_EASY || layout->cells > MOST_CELLS || layout->symbols > MOST_SYMBOLS ||
        layout->regions > MOST_REGIONS)
        return false;
    struct bitboard bits = {grid, .naked = tier != PASSDOKU_TIER_EASY};
    set_up(&bits, clues);
    for (int i = 0; i < clues->count; i++) {
        const struct list orbit = orbit_cells(clues, i, 1);
        toggle(&bits, orbit);
        if (singles_regain(&bits, set_of(orbit)) || second_test_passes(second_test, orbit))
            masked_grid_set(grid, orbit, false);
        else
            toggle(&bits, orbit);
    }
    passdoku_wipe(&bits, sizeof bits);
    return true;
}
