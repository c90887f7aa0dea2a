#include "sudoku/count/bands.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"

/* ---- One band: each of its rows matches the symbols with columns that hold them ---- */

struct band {
    int symbols, rows;           /* rows that are yet to be filled */
    uint16_t open[GANG_SYMBOLS]; /* by symbol: the columns that still lack it */
};

/* With two rows left, the choices form cycles, and each can be settled in two ways. */
static int count_cycles(const struct band *band)
{
    uint16_t cycles[GANG_SYMBOLS];
    int count = 0;
    for (int symbol = 0; symbol < band->symbols; symbol++) {
        uint16_t joined = band->open[symbol];
        int kept = 0;
        for (int i = 0; i < count; i++) {
            const uint16_t cycle = cycles[i];
            const bool meets = cycle & band->open[symbol];
            joined |= meets ? cycle : 0;
            cycles[kept] = cycle;
            kept += !meets;
        }
        cycles[kept] = joined;
        count = kept + 1;
    }
    return count;
}

static uint64_t fill_rows(struct band *band);

static uint64_t fill_row(struct band *band, int symbol, uint64_t choices, uint64_t taken)
{
    uint64_t ways = 0;
    while (choices) {
        const uint64_t column = bit(take_lowest(&choices));
        band->open[symbol] ^= (uint16_t)column;
        if (symbol + 1 < band->symbols)
            ways += fill_row(band, symbol + 1, band->open[symbol + 1] & ~(taken | column),
                             taken | column);
        else
            ways += fill_rows(band);
        band->open[symbol] ^= (uint16_t)column;
    }
    return ways;
}

/* Rows can be swapped, so symbol 0 takes its lowest column, and that stands for all of them. */
static uint64_t fill_rows(struct band *band)
{
    if (band->rows == 2)
        return bit(count_cycles(band));
    const uint64_t rows = (uint64_t)band->rows--;
    const uint64_t ways = fill_row(band, 0, bit(lowest(band->open[0])), 0);
    band->rows++;
    return rows * ways;
}

/* From the last, since the first ones take longest, and progress should show soon. */
static bool fill_class(void *user, size_t index)
{
    const struct gangs *gangs = user;
    const passdoku_box box = gangs->box;
    struct gang_class *class = &gangs->classes[gangs->class_count - 1 - index];
    struct band band = {.symbols = box_symbols(box), .rows = box.rows};
    for (int stack = 0; stack < box.rows; stack++)
        for (int symbol = 0; symbol < band.symbols; symbol++)
            band.open[symbol] |=
                (uint16_t)bit(stack * box.columns + class->first.columns[stack][symbol]);
    /* Of two bands, the second has the first one's gang with each stack's columns swapped. */
    class->bands = class->rests = fill_rows(&band);
    return true;
}

/* ---- The second and third band of a 9×9 ---- */

enum {
    NINE = 9,
    WORDS = 19683, /* 3^9 ways to name a column for each symbol, */
    DEALS = 280,   /* of which so many give three to each, in any order of the columns */
    SPLITS = 56    /* the ways in which a stack goes on below its first box */
};

/* The bands of any gang, by the deals of two stacks once the first has 012, 345 and 678. */
struct table {
    uint16_t deal_of[WORDS];
    uint16_t bands[DEALS][DEALS];
};

static void spell_word(uint8_t *columns, int word)
{
    for (int symbol = 0; symbol < NINE; symbol++, word /= 3)
        columns[symbol] = (uint8_t)(word % 3);
}

static bool is_deal(const uint8_t *columns)
{
    int counts[3] = {0};
    for (int symbol = 0; symbol < NINE; symbol++)
        counts[columns[symbol]]++;
    return counts[0] == 3 && counts[1] == 3;
}

/* The word of a deal for the symbols in this order, with its columns numbered as they appear. */
static int word_of(const uint8_t *columns, const uint8_t *order)
{
    int names[3] = {-1, -1, -1}, named = 0, word = 0;
    for (int i = NINE; i--;) {
        int *name = &names[columns[order[i]]];
        word = 3 * word + (*name < 0 ? (*name = named++) : *name);
    }
    return word;
}

static void make_table(struct table *table, const struct gangs *gangs)
{
    static const uint8_t rising[NINE] = {0, 1, 2, 3, 4, 5, 6, 7, 8};
    uint8_t deals[DEALS][NINE], columns[NINE];
    uint16_t count = 0;
    for (int word = 0; word < WORDS; word++) {
        spell_word(columns, word);
        if (is_deal(columns) && word_of(columns, rising) == word)
            memcpy(deals[table->deal_of[word] = count++], columns, NINE);
    }
    struct gang gang = {{{0, 0, 0, 1, 1, 1, 2, 2, 2}}};
    for (int a = 0; a < DEALS; a++)
        for (int b = 0; b <= a; b++) {
            memcpy(gang.columns[1], deals[a], NINE);
            memcpy(gang.columns[2], deals[b], NINE);
            table->bands[a][b] = table->bands[b][a] = (uint16_t)class_of_gang(gangs, &gang)->bands;
        }
}

/* The columns of a stack's symbols in the second band and in the third. */
struct split {
    uint8_t columns[2][NINE];
};

static void list_splits(struct split *splits, const uint8_t *first)
{
    for (int turns = 0; turns < 1 << NINE; turns++) {
        struct split split;
        for (int symbol = 0; symbol < NINE; symbol++) {
            const int turn = turns >> symbol & 1;
            split.columns[0][symbol] = (uint8_t)((first[symbol] + 1 + turn) % 3);
            split.columns[1][symbol] = (uint8_t)((first[symbol] + 2 - turn) % 3);
        }
        if (is_deal(split.columns[0]))
            *splits++ = split;
    }
}

static void sort_by_column(uint8_t *order, const uint8_t *columns)
{
    int next[3] = {0, 3, 6};
    for (int symbol = 0; symbol < NINE; symbol++)
        order[next[columns[symbol]]++] = (uint8_t)symbol;
}

static uint64_t count_rests(const struct table *table, const struct gang *gang)
{
    struct split splits[3][SPLITS];
    for (int stack = 0; stack < 3; stack++)
        list_splits(splits[stack], gang->columns[stack]);

    uint64_t rests = 0;
    for (int left = 0; left < SPLITS; left++) {
        uint16_t middles[2][SPLITS], rights[2][SPLITS]; /* as deals, by band */
        for (int band = 0; band < 2; band++) {
            uint8_t order[NINE];
            sort_by_column(order, splits[0][left].columns[band]);
            for (int i = 0; i < SPLITS; i++) {
                middles[band][i] = table->deal_of[word_of(splits[1][i].columns[band], order)];
                rights[band][i] = table->deal_of[word_of(splits[2][i].columns[band], order)];
            }
        }
        for (int middle = 0; middle < SPLITS; middle++)
            for (int right = 0; right < SPLITS; right++)
                rests += (uint64_t)table->bands[middles[0][middle]][rights[0][right]] *
                         table->bands[middles[1][middle]][rights[1][right]];
    }
    return rests;
}

passdoku_status count_bands(passdoku_context *context, struct gangs *gangs)
{
    const passdoku_status status = context_each(context, gangs->class_count, fill_class, gangs);
    if (status || gangs->box.columns == 2)
        return status;
    struct table *table = malloc(sizeof *table);
    if (!table)
        return FAIL_NO_MEMORY(context);
    make_table(table, gangs);
    for (size_t i = 0; i < gangs->class_count; i++)
        gangs->classes[i].rests = count_rests(table, &gangs->classes[i].first);
    free(table);
    return PASSDOKU_OK;
}
