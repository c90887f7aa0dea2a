#include "sudoku/generate/rules/constrained/combination_table.h"

#include <string.h>

void combination_table_start(struct combination_table *table, int symbols)
{
    table->symbols = symbols;
    table->used = 1;
    memset(table->lists, 0, sizeof table->lists);
}

/* Adds each set that has `chosen`, and `size` more numbers up to `largest` that make `sum`. */
static void complete(struct combination_table *table, uint64_t chosen, int size, int sum,
                     int largest)
{
    if (!size && !sum)
        table->sets[table->used++] = (uint16_t)chosen;
    for (int number = MIN(largest, sum); size > 0 && number >= size && number * size >= sum;
         number--)
        complete(table, chosen | bit(number - 1), size - 1, sum - number, number - 1);
}

struct list combinations_of(struct combination_table *table, int size, int sum)
{
    if (!table->lists[size][sum].start) {
        const int start = table->used;
        complete(table, 0, size, sum, table->symbols);
        table->lists[size][sum].start = (uint16_t)start;
        table->lists[size][sum].count = (uint16_t)(table->used - start);
    }
    return (struct list){table->sets + table->lists[size][sum].start,
                         table->lists[size][sum].count};
}
