#include "support/sudoku.h"

#include "support/search.h"
#include "support/test.h"

static void shuffle(int *items, int count)
{
    for (int i = 0; i < count; i++) {
        const int j = (int)test_random((uint32_t)i + 1);
        items[i] = items[j];
        items[j] = i;
    }
}

/* An order of `groups` * `size` lines that keeps each group together. */
static void shuffle_lines(int *lines, int groups, int size)
{
    int outer[MAX_SYMBOLS] = {0}, inner[MAX_SYMBOLS] = {0};
    shuffle(outer, groups);
    for (int group = 0; group < groups; group++) {
        shuffle(inner, size);
        for (int i = 0; i < size; i++)
            lines[group * size + i] = outer[group] * size + inner[i];
    }
}

void random_grid(uint8_t *grid, passdoku_box box)
{
    const int h = box.rows, w = box.columns, n = h * w;
    int symbols[MAX_SYMBOLS] = {0}, rows[MAX_SYMBOLS] = {0}, columns[MAX_SYMBOLS] = {0};
    shuffle(symbols, n);
    shuffle_lines(rows, w, h);
    shuffle_lines(columns, h, w);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            grid[r * n + c] =
                (uint8_t)(symbols[(rows[r] % h * w + rows[r] / h + columns[c]) % n] + 1);
}

void random_puzzle(uint8_t *cells, passdoku_box box, uint32_t percent)
{
    random_grid(cells, box);
    for (int cell = 0; cell < box_grid_cells(box); cell++)
        if (test_random(100) >= percent)
            cells[cell] = 0;
}

void read_nine(uint8_t *cells, const char *text)
{
    assert_int_equal(strlen(text), 81);
    for (int cell = 0; cell < 81; cell++)
        cells[cell] = (uint8_t)(text[cell] == '.' ? 0 : text[cell] - '0');
}

int count_puzzle(const uint8_t *cells, passdoku_box box, int limit)
{
    int clues[MAX_CELLS];
    for (int cell = 0; cell < box_grid_cells(box); cell++)
        clues[cell] = cells[cell];
    return count_solutions(clues, box.rows, box.columns, limit);
}

void assert_solution(const uint8_t *solution, const uint8_t *clues, passdoku_box box)
{
    const int n = box_symbols(box);
    uint64_t rows[MAX_SYMBOLS] = {0}, columns[MAX_SYMBOLS] = {0}, boxes[MAX_SYMBOLS] = {0};
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            const int cell = r * n + c, b = r / box.rows * box.rows + c / box.columns;
            assert_in_range(solution[cell], 1, (unsigned)n);
            assert_true(!clues[cell] || clues[cell] == solution[cell]);
            const uint64_t symbol = UINT64_C(1) << (solution[cell] - 1);
            assert_false(symbol & (rows[r] | columns[c] | boxes[b]));
            rows[r] |= symbol;
            columns[c] |= symbol;
            boxes[b] |= symbol;
        }
}
