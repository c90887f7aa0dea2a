/*
 * A set of cells is two words, so each orbit is simply tested from scratch. A wrong candidate is a
 * symbol in an open cell that is not its own and sees no known one. A cell is a naked single if it
 * has none, and a hidden single if its symbol has none in one of its full regions.
 */
#include "sudoku/generate/dig_small.h"

enum { MOST_CELLS = 128, MOST_SYMBOLS = 12, MOST_REGIONS = 64 };

typedef uint64_t cell_set __attribute__((vector_size(16)));

struct bitboard {
    const struct masked_grid *puzzle;
    bool naked;
    cell_set all, kept;
    cell_set homes[MOST_SYMBOLS];  /* where the solution has each symbol */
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

static void bar(struct bitboard *board, int symbol)
{
    board->barred[symbol] = board->homes[symbol];
    EACH_IN (board->homes[symbol] & board->kept)
        board->barred[symbol] |= board->peers[cell];
}

static void set_up(struct bitboard *board, const struct orbits *clues)
{
    const passdoku_layout *layout = board->puzzle->layout;
    for (int cell = 0; cell < layout->cells; cell++) {
        board->all |= only(cell);
        board->homes[board->puzzle->solution[cell]] |= only(cell);
    }
    for (int region = 0; region < layout->regions; region++) {
        const cell_set cells = set_of(layout->cells_in[region]);
        board->regions[region] = layout_is_full(layout, region) ? cells : (cell_set){0};
        EACH_IN (cells)
            board->peers[cell] |= cells;
    }
    board->kept = set_of(orbit_cells(clues, 0, clues->count));
    for (int symbol = 0; symbol < layout->symbols; symbol++)
        bar(board, symbol);
}

static void toggle(struct bitboard *board, struct list orbit)
{
    board->kept ^= set_of(orbit);
    for (int i = 0; i < orbit.count; i++)
        bar(board, board->puzzle->solution[orbit.items[i]]);
}

static bool is_hidden_single(const struct bitboard *board, int cell, cell_set wrong)
{
    const struct list regions = board->puzzle->layout->regions_of[cell];
    bool single = false;
    for (int i = 0; i < regions.count; i++) {
        const cell_set region = board->regions[regions.items[i]];
        single |= is_empty(region & wrong) && !is_empty(region);
    }
    return single;
}

static bool singles_regain(const struct bitboard *board, cell_set goal)
{
    const int n = board->puzzle->layout->symbols;
    const uint8_t *solution = board->puzzle->solution;
    cell_set open = board->all & ~board->kept, before, allowed[MOST_SYMBOLS];
    for (int symbol = 0; symbol < n; symbol++)
        allowed[symbol] = ~board->barred[symbol];
    do {
        before = open;
        cell_set doubtful = board->naked ? (cell_set){0} : open;
        for (int symbol = 0; symbol < n; symbol++)
            doubtful |= allowed[symbol];
        EACH_IN (open & ~doubtful)
            allowed[solution[cell]] &= ~board->peers[cell];
        open &= doubtful;
        if (is_empty(open & goal))
            return true;
        if (!is_empty(open ^ before))
            continue;
        EACH_IN (open)
            if (is_hidden_single(board, cell, allowed[solution[cell]] & open)) {
                allowed[solution[cell]] &= ~board->peers[cell];
                open ^= only(cell);
            }
    } while (!is_empty(open ^ before));
    return false;
}

bool pass_small(struct masked_grid *puzzle, const struct orbits *clues, passdoku_tier tier,
                struct appeal appeal)
{
    const passdoku_layout *layout = puzzle->layout;
    if (layout->plain || tier > PASSDOKU_TIER_EASY || layout->cells > MOST_CELLS ||
        layout->symbols > MOST_SYMBOLS || layout->regions > MOST_REGIONS)
        return false;
    struct bitboard board = {puzzle, .naked = tier != PASSDOKU_TIER_EASY};
    set_up(&board, clues);
    for (int i = 0; i < clues->count; i++) {
        const struct list orbit = orbit_cells(clues, i, 1);
        toggle(&board, orbit);
        if (singles_regain(&board, set_of(orbit)) || appeal_wins(appeal, orbit))
            masked_grid_set(puzzle, orbit, false);
        else
            toggle(&board, orbit);
    }
    passdoku_wipe(&board, sizeof board);
    return true;
}
