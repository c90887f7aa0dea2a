#include "sudoku/generate/variant_grid.h"

#include <string.h>

#include "base/bits.h"
#include "sudoku/generate/base_grid.h"
#include "sudoku/generate/fill.h"
#include "sudoku/generate/jigsaw.h"
#include "sudoku/grid/variant_layout.h"

enum {
    LARGEST_SEARCHED = 16,
    LARGEST_REFILLED = 9,
    CUTTING_TRIES = 64,
    MENDING_TRIES = 64,
    MENDING_ROUNDS = 1 << 14,
    FULL_EFFORT = 1 << 28,
    SLIGHT_EFFORT = 1 << 19
};

/* One n×n by itself, with the extra regions. */
struct subgrid {
    passdoku_layout *layout;
    uint8_t solution[MAX_CELLS];
    uint16_t pieces[MAX_CELLS];
};

/* It has right boxes, groups and pillars. Its short cycles let trades get going. */
static void write_product(uint8_t *solution, const passdoku_layout *layout)
{
    const int h = layout->box.rows, w = layout->box.columns;
    for (int cell = 0; cell < layout->cells; cell++) {
        const struct place at = layout->place[cell];
        solution[cell] = (uint8_t)(w * ((at.row + at.column / w + at.layer / w) % h) +
                                   (at.row / h + at.column + at.layer) % w);
    }
}

static void make_cube(struct variant_grid *grid)
{
    struct trader trader;
    write_product(grid->solution, grid->layout);
    trader_start(&trader, grid->layout, grid->solution, grid->stream);
    for (int round = 0; round < 4 * trader.n * trader.n; round++)
        trade_in_cube(&trader);
    memcpy(grid->solution, trader.symbol, (size_t)trader.cells);
}

/* Diagonals would slow the mixing, so they are mended only after it. False if that fails. */
static bool mix_and_mend(struct subgrid *subgrid, struct stream *stream)
{
    struct trader trader;
    write_product(subgrid->solution, subgrid->layout);
    trader_start(&trader, subgrid->layout, subgrid->solution, stream);
    for (int round = 0; round < base_rounds(subgrid->layout, BASE_MIXED); round++)
        trade_round(&trader);
    trader_heed_diagonals(&trader, subgrid->layout);
    for (int round = 0; trader.repeats && round < MENDING_ROUNDS; round++) {
        trade_round(&trader);
        trade_repeats(&trader);
    }
    memcpy(subgrid->solution, trader.symbol, (size_t)trader.cells);
    return !trader.repeats;
}

/* With groups too, a mixed grid may be so stiff that only another one helps. */
static passdoku_status trade_subgrid(struct variant_grid *grid, struct subgrid *subgrid)
{
    for (int i = 0; i < MENDING_TRIES; i++) {
        if (mix_and_mend(subgrid, grid->stream))
            return PASSDOKU_OK;
        if (!context_keeps_going(grid->context))
            return PASSDOKU_CANCELLED;
    }
    return FAIL(grid->context, PASSDOKU_NOT_FOUND,
                "trades left repeats on the diagonals of %d grids; try another number",
                MENDING_TRIES);
}

/* The search starts in one corner, and so finds some grids far oftener than their mirror images. */
static void reflect(uint8_t *solution, passdoku_box box, uint32_t reflections)
{
    const int n = box_symbols(box);
    uint8_t found[MAX_CELLS];
    memcpy(found, solution, (size_t)n * (size_t)n);
    for (int cell = 0; cell < n * n; cell++) {
        const int row = reflections & 1 ? n - 1 - cell / n : cell / n;
        const int column = reflections & 2 ? n - 1 - cell % n : cell % n;
        solution[cell] = found[reflections & 4 ? column * n + row : row * n + column];
    }
}

static passdoku_status solve_by_rules(struct variant_grid *grid, struct subgrid *subgrid)
{
    const passdoku_box box = subgrid->layout->box;
    const passdoku_status status = fill(grid->context, subgrid->solution, subgrid->layout,
                                        recipe_grid_rules(grid->recipe), grid->stream, FULL_EFFORT);
    if (!status)
        reflect(subgrid->solution, box,
                stream_below(grid->stream, box.rows == box.columns ? 8 : 4));
    return status;
}

static passdoku_status solve_subgrid(struct variant_grid *grid, struct subgrid *subgrid)
{
    if (recipe_grid_rules(grid->recipe))
        return solve_by_rules(grid, subgrid);
    if (subgrid->layout->plain) {
        base_grid(subgrid->solution, subgrid->layout, grid->stream,
                  base_rounds(subgrid->layout, BASE_MIXED));
        return PASSDOKU_OK;
    }
    return subgrid->layout->symbols <= LARGEST_SEARCHED
               ? fill(grid->context, subgrid->solution, subgrid->layout, 0, grid->stream,
                      FULL_EFFORT)
               : trade_subgrid(grid, subgrid);
}

/* Extra regions leave few trades, so the solution mostly still fits the boxes that are gone. */
static passdoku_status fill_anew(struct variant_grid *grid, struct subgrid *subgrid)
{
    passdoku_layout *cut = layout_with_pieces(subgrid->layout, subgrid->pieces);
    const passdoku_status status =
        cut ? fill(grid->context, subgrid->solution, cut, 0, grid->stream, SLIGHT_EFFORT)
            : PASSDOKU_NO_MEMORY;
    passdoku_layout_free(cut);
    return status == PASSDOKU_NOT_FOUND ? PASSDOKU_OK : status;
}

static passdoku_status cut_subgrid(struct variant_grid *grid, struct subgrid *subgrid,
                                   uint64_t fixed)
{
    struct trader trader;
    trader_start(&trader, subgrid->layout, subgrid->solution, grid->stream);
    trader_heed_diagonals(&trader, subgrid->layout);
    const bool trades = !recipe_grid_rules(grid->recipe);
    cut_jigsaw(subgrid->pieces, &trader, fixed, trades);
    memcpy(subgrid->solution, trader.symbol, (size_t)trader.cells);
    return !subgrid->layout->plain && trades && trader.n <= LARGEST_REFILLED
               ? fill_anew(grid, subgrid)
               : PASSDOKU_OK;
}

/* Where a subgrid's cell lies in the whole, if at all. */
static int cell_in_whole(const passdoku_layout *whole, struct place corner, int cell)
{
    return layout_cell_at(whole, 0, corner.row + cell / whole->symbols,
                          corner.column + cell % whole->symbols);
}

/* The boxes that are left out, or shared: a shared one lies in two rows of the layout. */
static uint64_t fixed_boxes(const passdoku_layout *whole, const struct subgrid *subgrid,
                            struct place corner)
{
    const int n = whole->symbols;
    uint64_t fixed = 0;
    for (int box = 0; box < n; box++) {
        const int cell =
            cell_in_whole(whole, corner, subgrid->layout->cells_in[2 * n + box].items[0]);
        int rows = 0;
        for (int i = 0; cell != NO_CELL && i < whole->regions_of[cell].count; i++)
            rows += whole->kind[whole->regions_of[cell].items[i]] == REGION_ROW;
        fixed |= rows == 1 ? 0 : bit(box);
    }
    return fixed;
}

/* A shared box has every symbol once, so a relabelling makes the subgrid agree with what is there.
 */
static void join_subgrid(struct variant_grid *grid, uint16_t *pieces, const struct subgrid *subgrid,
                         struct place corner, int index)
{
    uint8_t label[MAX_SYMBOLS];
    for (int symbol = 0; symbol < MAX_SYMBOLS; symbol++)
        label[symbol] = (uint8_t)symbol;
    for (int i = 0; i < subgrid->layout->cells; i++) {
        const int cell = cell_in_whole(grid->layout, corner, i);
        if (cell != NO_CELL && pieces[cell])
            label[subgrid->solution[i]] = grid->solution[cell];
    }
    for (int i = 0; i < subgrid->layout->cells; i++) {
        const int cell = cell_in_whole(grid->layout, corner, i);
        if (cell == NO_CELL)
            continue;
        grid->solution[cell] = label[subgrid->solution[i]];
        pieces[cell] = (uint16_t)(1 + index * MAX_SYMBOLS + subgrid->pieces[i]);
    }
}

static int whole_boxes(const struct subgrid *subgrid)
{
    const int n = subgrid->layout->symbols;
    int whole = 0;
    for (int box = 0; box < n; box++) {
        const struct list cells = subgrid->layout->cells_in[2 * n + box];
        int kept = 0;
        for (int i = 0; i < n; i++)
            kept += subgrid->pieces[cells.items[i]] == box;
        whole += kept == n;
    }
    return whole;
}

/* Grid rules allow no trades, and some solutions then allow hardly any exchanges. */
static passdoku_status make_subgrid(struct variant_grid *grid, struct subgrid *subgrid,
                                    struct place corner)
{
    for (int i = 0; i < CUTTING_TRIES; i++) {
        passdoku_status status = solve_subgrid(grid, subgrid);
        if (status || !(grid->layout->variant & VARIANT_JIGSAW))
            return status;
        status = cut_subgrid(grid, subgrid, fixed_boxes(grid->layout, subgrid, corner));
        if (status || !recipe_grid_rules(grid->recipe) ||
            3 * whole_boxes(subgrid) <= subgrid->layout->symbols)
            return status;
    }
    return FAIL(grid->context, PASSDOKU_NOT_FOUND,
                "none of %d grids could be cut into a jigsaw; try another number", CUTTING_TRIES);
}

static passdoku_status join_subgrids(struct variant_grid *grid, struct subgrid *subgrid)
{
    const passdoku_layout *whole = grid->layout;
    const bool jigsaw = whole->variant & VARIANT_JIGSAW;
    uint16_t pieces[MAX_CELLS] = {0}; /* 0 until a subgrid reaches the cell */
    struct place corners[MAX_GRIDS];
    for (int i = 0, count = variant_grids(corners, whole->box, whole->variant); i < count; i++) {
        const passdoku_status status = make_subgrid(grid, subgrid, corners[i]);
        if (status)
            return status;
        join_subgrid(grid, pieces, subgrid, corners[i], i);
    }
    if (jigsaw && !(grid->jigsaw = layout_with_pieces(whole, pieces)))
        return PASSDOKU_NO_MEMORY;
    return PASSDOKU_OK;
}

passdoku_status variant_grid(struct variant_grid *grid)
{
    const passdoku_layout *layout = grid->layout;
    if (grid->recipe->has_layout)
        return fill(grid->context, grid->solution, layout, 0, grid->stream, FULL_EFFORT);
    if (layout->variant & VARIANT_CUBE) {
        make_cube(grid);
        return PASSDOKU_OK;
    }
    const unsigned extras = layout->variant & VARIANT_EXTRAS;
    struct subgrid subgrid = {.layout = extras == layout->variant
                                            ? layout_share(layout)
                                            : variant_layout(layout->box, extras)};
    const passdoku_status status =
        subgrid.layout ? join_subgrids(grid, &subgrid) : PASSDOKU_NO_MEMORY;
    passdoku_layout_free(subgrid.layout);
    return status;
}
