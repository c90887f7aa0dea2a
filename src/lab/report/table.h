/* A table of results. It is stored by column, so that a figure can plot any one as it stands. */
#ifndef LAB_REPORT_TABLE_H
#define LAB_REPORT_TABLE_H

#include <math.h>

#include "draw/plot/figure.h"
#include "lab/report/pool.h"

enum { MAX_COLUMNS = 12, DIGITS_SIZE = 28, CELL_SIZE = 96 };

/* How people see a column. JSON has plain numbers, and a share there is from 0 to 1. */
enum shown_as {
    WORDS,
    YES_OR_NO,
    WHOLE,
    TENTHS,
    THOUSANDTHS,
    FIGURES, /* three significant ones */
    PERCENT,
    FINE_PERCENT,
    P_VALUE,
    WITH_INTERVAL = 16 /* may be added to a style of numbers */
};

struct column {
    const char *name;    /* in JSON, so it never changes */
    const char *heading; /* of one line or two; without one, it is only for figures and JSON */
    int style;
};

struct table {
    const char *name;  /* without one, JSON has its one row as members of the report */
    const char *title; /* without one, it is only for figures and JSON */
    struct column columns[MAX_COLUMNS];

    struct pool *pool;
    size_t rows, capacity;
    struct estimate *numbers[MAX_COLUMNS]; /* NaN where there is none */
    const char **words[MAX_COLUMNS];       /* NULL where there are none */
};

struct cell {
    struct estimate number;
    const char *words;
};

/* clang-format off */
#define TEXT(text) {.words = (text)}
#define NUMBER(value) {.number = {(double)(value), NAN, NAN}}
#define ESTIMATE(estimate) {.number = (estimate)}
#define ADD_ROW(table, ...) table_add(table, (const struct cell[MAX_COLUMNS]){__VA_ARGS__})
/* clang-format on */

int table_width(const struct table *table);

/* People see the columns up to the first without a heading. */
int table_width_shown(const struct table *table);

void table_add(struct table *table, const struct cell row[MAX_COLUMNS]);

/* The column of that name, which must exist. It may move when a row is added. */
const struct estimate *table_numbers(const struct table *table, const char *name);
const char *const *table_words(const struct table *table, const char *name);

/* A number as people see it. The result may lie in `text`. */
const char *spell_number(char text[DIGITS_SIZE], enum shown_as style, double value);

/* A cell as people see it. */
void table_spell(char text[CELL_SIZE], const struct table *table, size_t row, int column);

#endif
