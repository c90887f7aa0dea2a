/* Minimal lexicographic forms, against a trial of every transformation. */
#include "sudoku/canon/disguise.h"
#include "sudoku/canon/minlex.h"
#include "sudoku/grid/variant_layout.h"
#include "support/sudoku.h"
#include "support/test.h"

enum { MOST_ORDERS = 6 * 6 * 6 * 6 };

static const passdoku_box boxes[] = {{2, 2}, {2, 3}, {3, 2}, {2, 4}, {4, 2}, {3, 3}};

struct sample {
    passdoku_box box;
    int size;
    uint8_t cells[MINLEX_CELLS];
};

static struct sample empty_sample(passdoku_box box)
{
    return (struct sample){.box = box, .size = box_symbols(box)};
}

/* ---- The brute force ---- */

struct orders {
    int count;
    uint8_t lines[MOST_ORDERS][MINLEX_SIDE];
};

/* Adds each order that begins with the first `at` of these lines and keeps the chutes together. */
static void list_orders(struct orders *orders, uint8_t *lines, int at, int size, int width)
{
    if (at == size) {
        memcpy(orders->lines[orders->count++], lines, MINLEX_SIDE);
        return;
    }
    for (int line = 0; line < size; line++) {
        if (memchr(lines, line, (size_t)at) ||
            (at % width && line / width != lines[at - 1] / width))
            continue;
        lines[at] = (uint8_t)line;
        list_orders(orders, lines, at + 1, size, width);
    }
}

static struct sample transposed(const struct sample *sample)
{
    const int size = sample->size;
    struct sample image = empty_sample(box_transposed(sample->box));
    for (int cell = 0; cell < size * size; cell++)
        image.cells[cell] = sample->cells[cell % size * size + cell / size];
    return image;
}

/* The least relabelling numbers the symbols as they first appear. */
static void keep_if_less(uint8_t *least, const struct sample *sample, const uint8_t *rows,
                         const uint8_t *columns)
{
    uint8_t labels[MINLEX_SIDE + 1] = {0}, labelled = 0;
    bool less = false;
    for (int row = 0; row < sample->size; row++)
        for (int column = 0; column < sample->size; column++, least++) {
            const int symbol = sample->cells[rows[row] * sample->size + columns[column]];
            if (symbol && !labels[symbol])
                labels[symbol] = ++labelled;
            if (!less && labels[symbol] > *least)
                return;
            less |= labels[symbol] < *least;
            *least = labels[symbol];
        }
}

static void try_all_orders(uint8_t *least, const struct sample *sample)
{
    struct orders rows = {0}, columns = {0};
    uint8_t lines[MINLEX_SIDE] = {0};
    list_orders(&rows, lines, 0, sample->size, sample->box.rows);
    list_orders(&columns, lines, 0, sample->size, sample->box.columns);
    for (int i = 0; i < rows.count; i++)
        for (int j = 0; j < columns.count; j++)
            keep_if_less(least, sample, rows.lines[i], columns.lines[j]);
}

static void assert_form(const struct sample *sample, const uint8_t *expected)
{
    uint8_t form[MINLEX_CELLS];
    const size_t count = (size_t)box_grid_cells(sample->box);
    minlex(form, sample->cells, sample->box);
    if (memcmp(form, expected, count) == 0)
        return;
    char text[MINLEX_CELLS + 1] = "";
    for (size_t cell = 0; cell < count; cell++)
        text[cell] = ".123456789"[sample->cells[cell]];
    fail_msg("wrong form of %s with box %dx%d", text, sample->box.rows, sample->box.columns);
}

static void assert_least(struct sample sample)
{
    uint8_t least[MINLEX_CELLS];
    memset(least, UINT8_MAX, sizeof least);
    const struct sample other = transposed(&sample);
    if (sample.box.rows <= sample.box.columns)
        try_all_orders(least, &sample);
    if (other.box.rows <= other.box.columns)
        try_all_orders(least, &other);
    assert_form(&sample, least);
}

/* ---- Samples ---- */

enum rules { SUDOKU, LATIN }; /* the latter lets a symbol repeat in a box */

static int below(int bound)
{
    return (int)test_random((uint32_t)bound);
}

static bool fits(const struct sample *sample, enum rules rules, int cell, int symbol)
{
    const int size = sample->size, height = sample->box.rows, width = sample->box.columns;
    const int row = cell / size, column = cell % size;
    const int corner = (row - row % height) * size + column - column % width;
    for (int i = 0; i < size; i++)
        if (sample->cells[row * size + i] == symbol || sample->cells[i * size + column] == symbol ||
            (rules == SUDOKU && sample->cells[corner + i / width * size + i % width] == symbol))
            return false;
    return true;
}

static bool fill_from(struct sample *sample, enum rules rules, int cell)
{
    if (cell == box_grid_cells(sample->box))
        return true;
    const int first = below(sample->size);
    for (int i = 0; i < sample->size; i++) {
        const int symbol = (first + i) % sample->size + 1;
        if (!fits(sample, rules, cell, symbol))
            continue;
        sample->cells[cell] = (uint8_t)symbol;
        if (fill_from(sample, rules, cell + 1))
            return true;
        sample->cells[cell] = 0;
    }
    return false;
}

/* Unlike `random_grid`, it can be any grid. */
static struct sample any_grid(passdoku_box box, enum rules rules)
{
    struct sample sample = empty_sample(box);
    assert_true(fill_from(&sample, rules, 0));
    return sample;
}

/* Erases cells of a full grid until so many are left. */
static struct sample with_clues(struct sample sample, int clues)
{
    for (int left = box_grid_cells(sample.box); left; left--)
        if (below(left) < clues)
            clues--;
        else
            sample.cells[left - 1] = 0;
    return sample;
}

/* Clues that do not clash, but are not from one grid, and so seldom have a solution. */
static struct sample scattered(passdoku_box box, enum rules rules, int tries)
{
    struct sample sample = empty_sample(box);
    while (tries--) {
        const int cell = below(box_grid_cells(box)), symbol = below(sample.size) + 1;
        if (fits(&sample, rules, cell, symbol))
            sample.cells[cell] = (uint8_t)symbol;
    }
    return sample;
}

enum pattern { SHIFTED_ROWS, CYCLIC, BOX_GROUP, PATTERNS };

/* Full grids that very many transformations leave as they are. Only the first is a sudoku. */
static struct sample symmetric(passdoku_box box, enum pattern pattern)
{
    struct sample sample = empty_sample(box);
    const int size = sample.size, height = box.rows, width = box.columns;
    for (int cell = 0; cell < size * size; cell++) {
        const int row = cell / size, column = cell % size;
        const int symbols[PATTERNS] = {
            [SHIFTED_ROWS] = row % height * width + row / height + column,
            [CYCLIC] = row + column,
            [BOX_GROUP] = (row + column / width) * width + (row / height + column) % width,
        };
        sample.cells[cell] = (uint8_t)(symbols[pattern] % size + 1);
    }
    return sample;
}

/* Keeps some whole rows, columns and symbols, so that ties last for many rows. */
static struct sample sieved(struct sample sample)
{
    const int size = sample.size;
    int kept[3];
    for (size_t i = 0; i < COUNT(kept); i++)
        kept[i] = below(2) ? below(1 << size) : (1 << size) - 1;
    for (int cell = 0; cell < size * size; cell++)
        if (!(kept[0] >> cell / size & kept[1] >> cell % size &
              kept[2] >> (sample.cells[cell] - 1) & 1))
            sample.cells[cell] = 0;
    return sample;
}

static struct sample any_sample(passdoku_box box)
{
    const enum rules rules = below(2) ? SUDOKU : LATIN;
    const int cells = box_grid_cells(box);
    if (below(4) == 0)
        return scattered(box, rules, below(2) ? below(cells / 2) : below(4 * cells));
    const struct sample grid =
        below(2) ? any_grid(box, rules) : symmetric(box, (enum pattern)below(PATTERNS));
    switch (below(5)) {
    case 0:
        return grid;
    case 1:
        return with_clues(grid, cells - 1 - below(3));
    case 2:
        return with_clues(grid, below(cells / 3));
    case 3:
        return with_clues(grid, below(cells));
    default:
        return sieved(grid);
    }
}

/* ---- The tests ---- */

TEST(small_puzzles_with_any_number_of_clues_get_the_least_form)
{
    for (const passdoku_box *box = boxes; box_symbols(*box) <= 6; box++)
        for (int clues = 0; clues <= box_grid_cells(*box); clues++)
            for (int i = 0; i < 4; i++)
                assert_least(with_clues(any_grid(*box, SUDOKU), clues));
}

TEST(so_do_those_with_no_solution)
{
    for (const passdoku_box *box = boxes; box_symbols(*box) <= 6; box++) {
        int unsolvable = 0;
        for (int tries = 0; tries < 100; tries++) {
            const struct sample sample = scattered(*box, SUDOKU, tries);
            unsolvable += count_puzzle(sample.cells, *box, 1) == 0;
            assert_least(sample);
        }
        assert_true(unsolvable > 30);
    }
}

TEST(a_symbol_may_repeat_in_a_box)
{
    const struct sample twice = {{2, 2}, 4, {3, 0, 0, 0, 0, 3}};
    assert_form(&twice, (const uint8_t[16]){[11] = 1, [14] = 1});
    for (const passdoku_box *box = boxes; box_symbols(*box) <= 6; box++)
        for (int i = 0; i < 100; i++)
            assert_least(any_grid(*box, LATIN));
}

TEST(symmetric_grids_get_the_least_form)
{
    for (const passdoku_box *box = boxes; box_symbols(*box) <= 8; box++)
        for (enum pattern pattern = SHIFTED_ROWS; pattern < PATTERNS; pattern++)
            assert_least(symmetric(*box, pattern));
}

TEST(samples_of_every_kind_get_the_least_form)
{
    static const int samples[MINLEX_SIDE] = {[4] = 3000, [6] = 600, [8] = 8};
    for (const passdoku_box *box = boxes; box_symbols(*box) <= 8; box++)
        for (int i = 0; i < samples[box_symbols(*box)]; i++)
            assert_least(any_sample(*box));
}

/* Few, since each has 3,359,232 transformations. */
TEST(so_do_some_of_the_usual_size)
{
    const passdoku_box box = {3, 3};
    assert_least(any_grid(box, SUDOKU));
    assert_least(symmetric(box, SHIFTED_ROWS));
    assert_least(with_clues(any_grid(box, SUDOKU), 17));
    assert_least(with_clues(any_grid(box, SUDOKU), 80));
    assert_least(scattered(box, LATIN, 60));
}

TEST(an_empty_grid_stays_empty_and_a_lone_clue_goes_last)
{
    for (size_t i = 0; i < COUNT(boxes); i++) {
        const struct sample empty = empty_sample(boxes[i]);
        const int cells = box_grid_cells(boxes[i]);
        uint8_t form[MINLEX_CELLS] = {0};
        assert_form(&empty, form);
        form[cells - 1] = 1;
        for (int cell = 0; cell < cells; cell++) {
            struct sample lone = empty;
            lone.cells[cell] = (uint8_t)(cell % lone.size + 1);
            assert_form(&lone, form);
        }
    }
}

static struct sample disguised(const struct sample *sample, const passdoku_layout *layout)
{
    uint8_t key[KEY_SIZE];
    passdoku_transformation disguise;
    struct sample image = *sample;
    test_random_bytes(key, KEY_SIZE);
    disguise_draw(&disguise, key, sample->box, 1);
    transformed_puzzle(image.cells, NULL, &disguise,
                       (passdoku_puzzle){layout, .clues = sample->cells}, layout);
    return image;
}

TEST(any_disguise_has_the_same_form_and_so_has_the_form)
{
    for (size_t i = 0; i < COUNT(boxes); i++) {
        passdoku_layout *layout = layout_new(boxes[i]);
        assert_non_null(layout);
        for (int round = 0; round < 200; round++) {
            const struct sample sample = any_sample(boxes[i]);
            struct sample form = empty_sample(passdoku_box_squarest(sample.size));
            minlex(form.cells, sample.cells, sample.box);
            const struct sample image = disguised(&sample, layout), other = transposed(&image);
            assert_form(&image, form.cells);
            assert_form(&other, form.cells);
            assert_form(&form, form.cells);
        }
        passdoku_layout_free(layout);
    }
}

/* Counts the 4×4 grids that begin with the cells before this one, by their form. */
static void count_forms(int counts[2], struct sample sample, int cell)
{
    static const uint8_t forms[2][16] = {
        {1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1},
        {1, 2, 3, 4, 3, 4, 1, 2, 2, 3, 4, 1, 4, 1, 2, 3},
    };
    if (cell == 16) {
        uint8_t form[MINLEX_CELLS];
        minlex(form, sample.cells, sample.box);
        const bool second = memcmp(form, forms[0], 16) != 0;
        assert_memory_equal(form, forms[second], 16);
        counts[second]++;
        return;
    }
    for (int symbol = 1; symbol <= 4; symbol++) {
        struct sample longer = sample;
        longer.cells[cell] = (uint8_t)symbol;
        if (fits(&sample, SUDOKU, cell, symbol))
            count_forms(counts, longer, cell + 1);
    }
}

TEST(the_288_smallest_grids_have_2_forms)
{
    int counts[2] = {0};
    count_forms(counts, empty_sample((passdoku_box){2, 2}), 0);
    assert_int_equal(counts[0], 96);
    assert_int_equal(counts[1], 192);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(small_puzzles_with_any_number_of_clues_get_the_least_form),
        RUN(so_do_those_with_no_solution),
        RUN(a_symbol_may_repeat_in_a_box),
        RUN(symmetric_grids_get_the_least_form),
        RUN(samples_of_every_kind_get_the_least_form),
        RUN(so_do_some_of_the_usual_size),
        RUN(an_empty_grid_stays_empty_and_a_lone_clue_goes_last),
        RUN(any_disguise_has_the_same_form_and_so_has_the_form),
        RUN(the_288_smallest_grids_have_2_forms),
    };
    return cmocka_run_group_tests_name("canon/minlex", tests, NULL, NULL);
}
