#include "lab/counts.h"

#include <string.h>

#include "sudoku/generate/base_grid.h"

void partitions_init(struct partitions *partitions, const passdoku_layout *layout)
{
    const int n = layout->symbols, h = layout->box.rows, w = layout->box.columns;
    *partitions = (struct partitions){layout->cells, .set_size = {n, n, n, n, h, w}};
    uint8_t solution[MAX_CELLS];
    base_grid(solution, layout, NULL, 0);
    for (int cell = 0; cell < layout->cells; cell++) {
        const int row = cell / n, column = cell % n, band = row / h, stack = column / w;
        const int symbol = solution[cell];
        const int sets[PARTITIONS] = {
            row, column, band * h + stack, symbol, band * n + symbol, stack * n + symbol};
        for (int partition = 0; partition < PARTITIONS; partition++)
            partitions->set_of[partition][cell] = (uint16_t)sets[partition];
    }
}

double partition_chi_square(const struct partitions *partitions, enum partition partition,
                            struct bits block)
{
    const int size = partitions->set_size[partition], sets = partitions->cells / size;
    uint8_t ones[MAX_CELLS / 2];
    memset(ones, 0, (size_t)sets);
    for (size_t cell = 0; cell < block.count; cell++)
        ones[partitions->set_of[partition][cell]] += (uint8_t)bits_at(block, cell);
    int sum = 0;
    for (int set = 0; set < sets; set++)
        sum += (2 * ones[set] - size) * (2 * ones[set] - size);
    return (double)sum / size;
}
