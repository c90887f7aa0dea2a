#include "base/json.h"
#include "lab/report/show.h"

static void put_number(struct buffer *json, const char *name, double number, enum shown_as style)
{
    if (!isfinite(number))
        json_put_spelled(json, name, "null");
    else if (style == YES_OR_NO)
        json_put_boolean(json, name, number > 0);
    else if (style == WHOLE)
        json_put_integer(json, name, llround(number));
    else
        json_put_real(json, name, number);
}

static void put_interval(struct buffer *json, const char *name, struct estimate number,
                         enum shown_as style)
{
    if (isnan(number.low)) {
        json_put_spelled(json, name, "null");
        return;
    }
    json_open(json, name, '[');
    put_number(json, NULL, number.low, style);
    put_number(json, NULL, number.high, style);
    json_close(json, ']');
}

static void put_cell(struct buffer *json, const struct table *table, size_t row, int index)
{
    const struct column *column = &table->columns[index];
    const enum shown_as style = (enum shown_as)(column->style & ~WITH_INTERVAL);
    const struct estimate number = table->numbers[index][row];
    if (style != WORDS)
        put_number(json, column->name, number.value, style);
    else if (table->words[index][row])
        json_put_text(json, column->name, table->words[index][row]);
    else
        json_put_spelled(json, column->name, "null");
    if (column->style & WITH_INTERVAL)
        put_interval(json, pool_printf(table->pool, "%s_interval", column->name), number, style);
}

static void put_row(struct buffer *json, const struct table *table, size_t row)
{
    for (int column = 0; column < table_width(table); column++)
        put_cell(json, table, row, column);
}

static void put_table(struct buffer *json, const struct table *table)
{
    json_open(json, table->name, '[');
    for (size_t row = 0; row < table->rows; row++) {
        json_open(json, NULL, '{');
        put_row(json, table, row);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void put_members(struct buffer *json, const struct report *report)
{
    json_put_text(json, "experiment", report->experiment);
    json_put_text(json, "notice", REPORT_NOTICE);
    json_put_text(json, "file", report->file);
    if (report->box.rows) {
        json_put_integer(json, "size", box_symbols(report->box));
        json_put_box(json, report->box);
    }
    if (report->design) {
        char name[DESIGN_NAME_SIZE];
        design_spell(name, report->design);
        json_put_text(json, "design", name);
        json_put_text(json, "base", design_base(report->design));
    }
    if (report->samples)
        json_put_integer(json, "samples", (int64_t)report->samples);
    json_put_text(json, "key_check", report->key_check[0] ? report->key_check : NULL);
    json_open(json, "tables", '{');
    for (const struct item *item = report->items; item; item = item->next)
        if (item->table && item->table->name)
            put_table(json, item->table);
    json_close(json, '}');
    for (const struct item *item = report->items; item; item = item->next)
        if (item->table && !item->table->name)
            put_row(json, item->table, 0);
    json_put_boolean(json, "enough_samples", report->enough_samples);
    json_put_text(json, "verdict", report->verdict);
}

void show_json(struct buffer *out, const struct report *reports, size_t count)
{
    json_open(out, NULL, '{');
    if (count == 1) {
        put_members(out, reports);
    } else {
        json_open(out, "experiments", '[');
        for (size_t i = 0; i < count; i++) {
            json_open(out, NULL, '{');
            put_members(out, &reports[i]);
            json_close(out, '}');
        }
        json_close(out, ']');
    }
    json_end_line(out);
}
