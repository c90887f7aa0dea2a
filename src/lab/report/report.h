/* What an experiment found, apart from how it is shown. All its texts are printable UTF-8. */
#ifndef LAB_REPORT_REPORT_H
#define LAB_REPORT_REPORT_H

#include "cipher/design/design.h"
#include "lab/report/table.h"
#include "passdoku/key.h"
#include "sudoku/grid/box.h"

#define REPORT_NOTICE "The cipher is an EXPERIMENTAL toy. Never use it for real secrets."

/* One of the three is set. */
struct item {
    const char *paragraph;
    const struct table *table;
    const struct figure *figure;
    struct item *next;
};

struct report {
    struct pool *pool;
    const char *experiment, *question;

    /* What was examined. A member that is zero or empty is not shown. */
    const char *file;
    passdoku_box box;
    const struct design *design;
    size_t samples;
    char key_check[PASSDOKU_KEY_CHECK_SIZE];

    bool enough_samples;
    struct item *items;
    const char *verdict;
    const char *conclusion; /* what the verdict means for the cipher as a whole, if anything */
};

PRINTF_LIKE(2) void report_paragraph(struct report *report, const char *format, ...);

/* Adds a table with the name, title and columns of `spec`, to be filled. */
struct table *report_table(struct report *report, const struct table *spec);

void report_figure(struct report *report, const struct figure *figure);

/* Adds sentences to the verdict. */
PRINTF_LIKE(2) void report_verdict(struct report *report, const char *format, ...);

/* Replaces the verdict with the news that there is none. */
void report_too_few(struct report *report, const char *what, size_t count, size_t fewest);

/* A number in three significant figures, for a sentence. */
const char *report_number(const struct report *report, double value);

/* Such as "xor:2", or "xor:2 (mixed base)". */
const char *report_design(const struct report *report, const struct design *design);

/* Says what was examined, as in "9x9 in boxes of 3x3, 200 samples, key check 7c1e". */
const char *report_setting(const struct report *report);

#endif
