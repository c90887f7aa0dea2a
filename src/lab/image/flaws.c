/*
 * A few blocks say little about one pair of cells. But pairs that lie alike in the standard grid
 * behave alike, so each kind of pair is measured as a whole. At 49x49 the strongest kind has one
 * symbol twice in a band: keeping the one clue makes the other less needed.
 */
#include "lab/image/flaws.h"

#include <math.h>

#include "sudoku/generate/base_grid.h"

/* A pair's kind is the set of the traits in which its cells agree. */
enum { SYMBOL, ROW, COLUMN, BAND, STACK, ROW_IN_BOX, COLUMN_IN_BOX, TRAITS, KINDS = 1 << TRAITS };

enum { SIGMAS = 4 };
#define WEAKEST 0.008 /* weaker kinds have many pairs, and cost more time than they help */

struct studied_cell {
    int traits[TRAITS];
    uint64_t bits; /* one from each block */
};

static const struct studied_cell *study_cells(struct pool *pool, const passdoku_layout *layout,
                                              struct bits blocks)
{
    uint8_t symbols[MAX_CELLS];
    base_grid(symbols, layout, NULL, 0);
    struct studied_cell *cells = POOL_NEW(pool, struct studied_cell, (size_t)layout->cells);
    for (int cell = 0; cell < layout->cells; cell++) {
        const int row = cell / layout->symbols, column = cell % layout->symbols;
        const int high = layout->box.rows, wide = layout->box.columns;
        cells[cell] = (struct studied_cell){.traits = {symbols[cell], row, column, row / high,
                                                       column / wide, row % high, column % wide}};
        for (int block = 0; block < STUDIED_BLOCKS; block++)
            if (bits_at(blocks, (size_t)block * (size_t)layout->cells + (size_t)cell))
                cells[cell].bits |= bit(block);
    }
    return cells;
}

static int kind_of(const struct studied_cell *a, const struct studied_cell *b)
{
    int kind = 0;
    for (int trait = 0; trait < TRAITS; trait++)
        kind |= (a->traits[trait] == b->traits[trait]) << trait;
    return kind;
}

static bool stands_out(double mean, double samples)
{
    return fabs(mean) * sqrt(samples) > SIGMAS;
}

/* Writes each kind's correlation or 0, and returns the number of pairs that have one. */
static size_t measure_kinds(double correlations[KINDS], const struct studied_cell *cells, int count,
                            double bias)
{
    size_t pairs[KINDS] = {0}, unequal[KINDS] = {0}, kept = 0;
    for (int a = 0; a < count; a++)
        for (int b = 0; b < a; b++) {
            const int kind = kind_of(&cells[a], &cells[b]);
            pairs[kind]++;
            unequal[kind] += (size_t)count_bits(cells[a].bits ^ cells[b].bits);
        }
    for (int kind = 0; kind < KINDS; kind++) {
        const double samples = (double)pairs[kind] * STUDIED_BLOCKS;
        const double covariance = 1 - 2 * (double)unequal[kind] / fmax(samples, 1) - bias * bias;
        const bool counts = stands_out(covariance, samples) && fabs(covariance) > WEAKEST;
        correlations[kind] = counts ? covariance / (1 - bias * bias) : 0;
        kept += counts ? pairs[kind] : 0;
    }
    return kept;
}

static void find_partners(struct flaws *flaws, struct pool *pool, struct bits blocks, double bias)
{
    const int count = flaws->layout->cells;
    const struct studied_cell *cells = study_cells(pool, flaws->layout, blocks);
    double correlations[KINDS];
    const size_t pairs = measure_kinds(correlations, cells, count, bias);

    struct partner *partners = POOL_NEW(pool, struct partner, 2 * pairs);
    size_t *first = POOL_NEW(pool, size_t, (size_t)count + 1), found = 0;
    for (int a = 0; a < count && pairs; a++) {
        for (int b = 0; b < count; b++) {
            const double correlation = correlations[kind_of(&cells[a], &cells[b])];
            if (correlation != 0) {
                partners[found++] = (struct partner){b, (float)correlation};
                flaws->strength += correlation * correlation / count;
            }
        }
        first[a + 1] = found;
    }
    flaws->partners = partners;
    flaws->first = first;
}

struct flaws flaws_of(struct pool *pool, const passdoku_layout *layout, struct bits blocks)
{
    const size_t cells = (size_t)layout->cells, rest = blocks.count - cells;
    const double mean = 2 * (double)bits_ones(blocks) / (double)blocks.count - 1;
    struct flaws flaws = {
        layout,
        .repeats = !bits_distance(bits_slice(blocks, 0, rest), bits_slice(blocks, cells, rest)),
        .bias = stands_out(mean, (double)blocks.count) ? mean : 0,
    };
    flaws.strength = flaws.bias * flaws.bias;
    if (!flaws.repeats && flaws.bias != 0)
        find_partners(&flaws, pool, blocks, mean);
    return flaws;
}
