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
    uint8_t grid[SAMPLE_CELLS];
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

void sample_lay_out(struct sample *sample, passdoku_box box, enum twist twist)
{
    passdoku_layout *layout = variant_layout(box, twist == DIAGONALS ? VARIANT_DIAGONAL : 0);
    assert_non_null(layout);
    if (twist > DIAGONALS)
        layout = twisted(layout, twist);
    *sample = (struct sample){{layout, sample->cells, .marks = sample->marks}, .layout = layout};
    for (int cell = 0; cell < layout->cells; cell++)
        sample->marks[cell] = first_bits(layout->symbols);
}

void sample_free(struct sample *sample)
{
    passdoku_layout_free(sample->layout);
}

static void note_solution(void *user, const uint8_t *solution)
{
    struct sample *sample = user;
    for (int cell = 0; cell < sample->layout->cells; cell++)
        sample->possible[cell] |= bit(solution[cell] - 1);
}

static uint64_t count_up_to(struct sample *sample, uint64_t limit)
{
    struct query query = {sample->puzzle, limit, .found = note_solution, .user = sample};
    memset(sample->possible, 0, sizeof sample->possible);
    solve(&query);
    assert_int_equal(query.status, PASSDOKU_OK);
    return query.count;
}

void sample_solve(struct sample *sample)
{
    sample->solutions = count_up_to(sample, UINT64_MAX);
}

static void fill(struct sample *sample)
{
    const passdoku_layout *layout = sample->layout;
    for (int i = 0; i < layout->symbols; i++) {
        const uint32_t cell = test_random((uint32_t)layout->cells);
        sample->cells[cell] = (uint8_t)(test_random((uint32_t)layout->symbols) + 1);
        if (!count_up_to(sample, 1))
            sample->cells[cell] = 0;
    }
    assert_int_equal(count_up_to(sample, 1), 1);
    for (int cell = 0; cell < layout->cells; cell++)
        sample->cells[cell] = (uint8_t)(lowest(sample->possible[cell]) + 1);
}

static void try_without_clue(struct sample *sample, int cell, uint64_t marks, uint64_t most)
{
    const uint8_t clue = sample->cells[cell];
    if (!clue)
        return;
    sample->cells[cell] = 0;
    sample->marks[cell] = (marks | bit(clue - 1)) & first_bits(sample->layout->symbols);
    if (count_up_to(sample, most + 1) > most)
        sample->cells[cell] = clue;
}

void sample_dig(struct sample *sample, uint64_t most_solutions, bool marks)
{
    const int cells = sample->layout->cells;
    int order[SAMPLE_CELLS] = {0};
    for (int cell = 0; cell < cells; cell++) {
        const uint32_t other = test_random((uint32_t)cell + 1);
        order[cell] = order[other];
        order[other] = cell;
    }
    fill(sample);
    for (int i = 0; i < cells; i++)
        try_without_clue(sample, order[i], UINT64_MAX, most_solutions);
    for (int i = 0; marks && i < cells; i++)
        try_without_clue(sample, order[i], test_random(UINT32_MAX), most_solutions);
    sample_solve(sample);
}
