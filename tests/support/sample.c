#include "support/sample.h"

#include "sudoku/grid/layout_builder.h"
#include "sudoku/grid/variant_layout.h"
#include "sudoku/solve/solve.h"
#include "support/sudoku.h"
#include "support/test.h"

static void add_region(struct layout_builder *builder, const passdoku_layout *plain,
                       struct list cells)
{
    for (int i = 0; i < cells.count; i++)
        layout_builder_add(builder, plain->place[cells.items[i]]);
    layout_builder_close(builder);
}

/* The cells of a cage differ in one grid, so that the layout keeps a solution. */
static void add_cages(struct layout_builder *builder, const passdoku_layout *plain)
{
    uint8_t grid[RIDDLE_CELLS];
    random_grid(grid, plain->box);
    for (int cage = 0; cage < plain->symbols / 2; cage++) {
        uint16_t cells[3] = {0};
        uint64_t symbols = 0;
        while (count_bits(symbols) < (int)COUNT(cells)) {
            const uint16_t cell = (uint16_t)test_random((uint32_t)plain->cells);
            cells[count_bits(symbols)] = cell;
            symbols |= bit(grid[cell]);
        }
        add_region(builder, plain, (struct list){cells, COUNT(cells)});
    }
}

static int cells_clipped(enum twist twist, int region, int n)
{
    if (twist == CLIPPED_ROWS)
        return region < n && region % 2 ? 2 : 0;
    return twist == CLIPPED_BOXES && region >= 2 * n;
}

static passdoku_layout *twisted(passdoku_layout *plain, enum twist twist)
{
    static struct layout_builder builder;
    const int n = plain->symbols;
    layout_builder_start(&builder, plain->box);
    for (int region = 0; region < plain->regions; region++)
        add_region(
            &builder, plain,
            (struct list){plain->cells_in[region].items, n - cells_clipped(twist, region, n)});
    if (twist == CAGES)
        add_cages(&builder, plain);
    passdoku_layout *layout;
    assert_int_equal(layout_builder_finish(&(passdoku_context){0}, &layout, &builder), PASSDOKU_OK);
    passdoku_layout_free(plain);
    return layout;
}

void riddle_lay_out(struct riddle *riddle, passdoku_box box, enum twist twist)
{
    passdoku_layout *layout = variant_layout(box, twist == DIAGONALS ? VARIANT_DIAGONAL : 0);
    assert_non_null(layout);
    if (twist > DIAGONALS)
        layout = twisted(layout, twist);
    *riddle = (struct riddle){{layout, riddle->cells, .marks = riddle->marks}, .layout = layout};
    for (int cell = 0; cell < layout->cells; cell++)
        riddle->marks[cell] = first_bits(layout->symbols);
}

void riddle_free(struct riddle *riddle)
{
    passdoku_layout_free(riddle->layout);
}

static void note_solution(void *user, const uint8_t *solution)
{
    struct riddle *riddle = user;
    for (int cell = 0; cell < riddle->layout->cells; cell++)
        riddle->possible[cell] |= bit(solution[cell] - 1);
}

static uint64_t count_up_to(struct riddle *riddle, uint64_t limit)
{
    struct query query = {riddle->puzzle, limit, .found = note_solution, .user = riddle};
    memset(riddle->possible, 0, sizeof riddle->possible);
    solve(&query);
    assert_int_equal(query.status, PASSDOKU_OK);
    return query.count;
}

void riddle_solve(struct riddle *riddle)
{
    riddle->solutions = count_up_to(riddle, UINT64_MAX);
}

static void fill(struct riddle *riddle)
{
    const passdoku_layout *layout = riddle->layout;
    for (int i = 0; i < layout->symbols; i++) {
        const uint32_t cell = test_random((uint32_t)layout->cells);
        riddle->cells[cell] = (uint8_t)(test_random((uint32_t)layout->symbols) + 1);
        if (!count_up_to(riddle, 1))
            riddle->cells[cell] = 0;
    }
    assert_int_equal(count_up_to(riddle, 1), 1);
    for (int cell = 0; cell < layout->cells; cell++)
        riddle->cells[cell] = (uint8_t)(lowest(riddle->possible[cell]) + 1);
}

static void try_without_clue(struct riddle *riddle, int cell, uint64_t marks, uint64_t most)
{
    const uint8_t clue = riddle->cells[cell];
    if (!clue)
        return;
    riddle->cells[cell] = 0;
    riddle->marks[cell] = (marks | bit(clue - 1)) & first_bits(riddle->layout->symbols);
    if (count_up_to(riddle, most + 1) > most)
        riddle->cells[cell] = clue;
}

void riddle_dig(struct riddle *riddle, uint64_t most_solutions, bool marks)
{
    const int cells = riddle->layout->cells;
    int order[RIDDLE_CELLS] = {0};
    for (int cell = 0; cell < cells; cell++) {
        const uint32_t other = test_random((uint32_t)cell + 1);
        order[cell] = order[other];
        order[other] = cell;
    }
    fill(riddle);
    for (int i = 0; i < cells; i++)
        try_without_clue(riddle, order[i], UINT64_MAX, most_solutions);
    for (int i = 0; marks && i < cells; i++)
        try_without_clue(riddle, order[i], test_random(UINT32_MAX), most_solutions);
    riddle_solve(riddle);
}
