#include "lab/report/table.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

int table_width(const struct table *table)
{
    int width = 0;
    while (width < MAX_COLUMNS && table->columns[width].name)
        width++;
    return width;
}

int table_width_shown(const struct table *table)
{
    int width = 0;
    while (width < MAX_COLUMNS && table->columns[width].heading)
        width++;
    return width;
}

void table_add(struct table *table, const struct cell row[MAX_COLUMNS])
{
    const size_t rows = table->rows++;
    const bool full = rows == table->capacity;
    if (full)
        table->capacity = 2 * rows + 8;
    for (int i = 0; i < table_width(table); i++) {
        if (full) {
            table->numbers[i] = pool_grown(table->pool, table->numbers[i], rows, table->capacity,
                                           sizeof **table->numbers);
            table->words[i] = pool_grown(table->pool, table->words[i], rows, table->capacity,
                                         sizeof **table->words);
        }
        table->numbers[i][rows] = row[i].number;
        table->words[i][rows] = row[i].words;
    }
}

static int find_column(const struct table *table, const char *name)
{
    int column = 0;
    while (column < table_width(table) && strcmp(table->columns[column].name, name) != 0)
        column++;
    assert(column < table_width(table));
    return column;
}

const struct estimate *table_numbers(const struct table *table, const char *name)
{
    return table->numbers[find_column(table, name)];
}

const char *const *table_words(const struct table *table, const char *name)
{
    return table->words[find_column(table, name)];
}

static int decimals_of(enum shown_as style, double value)
{
    switch (style) {
    case WHOLE:
        return 0;
    case FIGURES:
        return value == 0 ? 0 : (int)fmin(fmax(2 - floor(log10(fabs(value))), 0), 6);
    case FINE_PERCENT:
        return 2;
    case THOUSANDTHS:
        return 3;
    case P_VALUE:
        return 6;
    default:
        return 1;
    }
}

static bool is_percent(enum shown_as style)
{
    return style == PERCENT || style == FINE_PERCENT;
}

const char *spell_number(char text[DIGITS_SIZE], enum shown_as style, double value)
{
    if (isinf(value))
        return "no end";
    snprintf(text, DIGITS_SIZE, "%.*f", decimals_of(style, value),
             is_percent(style) ? 100 * value : value);
    const bool minus_zero = text[0] == '-' && !text[strspn(text, "-0.")];
    return text + minus_zero;
}

void table_spell(char text[CELL_SIZE], const struct table *table, size_t row, int column)
{
    const int flags = table->columns[column].style;
    const enum shown_as style = (enum shown_as)(flags & ~WITH_INTERVAL);
    const struct estimate number = table->numbers[column][row];
    const char *words = table->words[column][row], *unit = is_percent(style) ? "%" : "";
    char value[DIGITS_SIZE], low[DIGITS_SIZE], high[DIGITS_SIZE];

    if (style == WORDS || !isfinite(number.value))
        snprintf(text, CELL_SIZE, "%s", words ? words : "-");
    else if (style == YES_OR_NO)
        snprintf(text, CELL_SIZE, "%s", number.value > 0 ? "yes" : "no");
    else if (flags & WITH_INTERVAL && !isnan(number.low))
        snprintf(text, CELL_SIZE, "%s%s (%s%s%s)", spell_number(value, style, number.value), unit,
                 spell_number(low, style, number.low), number.low < 0 ? " to " : "-",
                 spell_number(high, style, number.high));
    else
        snprintf(text, CELL_SIZE, "%s%s", spell_number(value, style, number.value), unit);
}
