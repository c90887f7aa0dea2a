#include "lab/report/report.h"

#include <string.h>

static void add_item(struct report *report, struct item item)
{
    struct item **end = &report->items;
    while (*end)
        end = &(*end)->next;
    *end = POOL_NEW(report->pool, struct item, 1);
    **end = item;
}

void report_paragraph(struct report *report, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_item(report, (struct item){.paragraph = pool_vprintf(report->pool, format, arguments)});
    va_end(arguments);
}

struct table *report_table(struct report *report, const struct table *spec)
{
    struct table *table = POOL_NEW(report->pool, struct table, 1);
    *table = *spec;
    table->pool = report->pool;
    add_item(report, (struct item){.table = table});
    return table;
}

void report_figure(struct report *report, const struct figure *figure)
{
    struct figure *copy = POOL_NEW(report->pool, struct figure, 1);
    *copy = *figure;
    add_item(report, (struct item){.figure = copy});
}

void report_verdict(struct report *report, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *more = pool_vprintf(report->pool, format, arguments);
    va_end(arguments);
    report->verdict =
        report->verdict ? pool_printf(report->pool, "%s %s", report->verdict, more) : more;
}

void report_too_few(struct report *report, const char *what, size_t count, size_t fewest)
{
    report->enough_samples = false;
    report->conclusion = NULL;
    report->verdict = pool_printf(report->pool,
                                  "Too few %s to judge: %zu, where it takes at least %zu. That "
                                  "speaks neither for nor against what was tested.",
                                  what, count, fewest);
}

const char *report_number(const struct report *report, double value)
{
    return spell_number(POOL_NEW(report->pool, char, DIGITS_SIZE), FIGURES, value);
}

const char *report_design(const struct report *report, const struct design *design)
{
    char name[DESIGN_NAME_SIZE];
    design_spell(name, design);
    return pool_printf(report->pool, "%s%s", name,
                       design->kind == MIXED_MASKS ? " (mixed base)" : "");
}

const char *report_setting(const struct report *report)
{
    struct pool *pool = report->pool;
    const int n = box_symbols(report->box);
    const char *text = report->file ? pool_printf(pool, ", %s", report->file) : "";
    if (n)
        text = pool_printf(pool, "%s, %dx%d in boxes of %dx%d", text, n, n, report->box.rows,
                           report->box.columns);
    if (report->design)
        text = pool_printf(pool, "%s, design %s", text, report_design(report, report->design));
    if (report->samples)
        text = pool_printf(pool, "%s, %zu sample%s", text, report->samples,
                           report->samples == 1 ? "" : "s");
    if (report->key_check[0])
        text = pool_printf(pool, "%s, key check %s", text, report->key_check);
    return text + strlen(", ");
}
