#include "lab/report/show.h"
#include "sudoku/formats/json/tree.h"

static json_t *json_of_number(double number, enum shown_as style)
{
    if (!isfinite(number))
        return json_null();
    return style == WHOLE ? json_integer(llround(number)) : json_real(number);
}

static json_t *json_of_interval(struct estimate number, enum shown_as style)
{
    if (isnan(number.low))
        return json_null();
    return json_pack("[oo]", json_of_number(number.low, style), json_of_number(number.high, style));
}

static void add_cell(json_t *object, const struct table *table, size_t row, int index)
{
    const struct column *column = &table->columns[index];
    const enum shown_as style = (enum shown_as)(column->style & ~WITH_INTERVAL);
    const struct estimate number = table->numbers[index][row];
    if (style == WORDS)
        json_object_set_new(object, column->name, json_pack("s?", table->words[index][row]));
    else
        json_object_set_new(object, column->name, json_of_number(number.value, style));
    if (column->style & WITH_INTERVAL)
        json_object_set_new(object, pool_printf(table->pool, "%s_interval", column->name),
                            json_of_interval(number, style));
}

static json_t *json_of_table(const struct table *table)
{
    json_t *rows = json_array();
    for (size_t row = 0; row < table->rows; row++) {
        json_t *object = json_object();
        for (int column = 0; column < table_width(table); column++)
            add_cell(object, table, row, column);
        json_array_append_new(rows, object);
    }
    return rows;
}

static json_t *json_of_report(const struct report *report)
{
    json_t *tables = json_object();
    for (const struct item *item = report->items; item; item = item->next)
        if (item->table)
            json_object_set_new(tables, item->table->name, json_of_table(item->table));

    const passdoku_box box = report->box;
    /* clang-format off */
    return json_pack("{ss ss ss* so* so* sI ss so sb ss}",
        "experiment", report->experiment,
        "notice", REPORT_NOTICE,
        "file", report->file,
        "size", report->file ? NULL : json_integer(box_symbols(box)),
        "box", report->file ? NULL : json_sprintf("%dx%d", box.rows, box.columns),
        "samples", (json_int_t)report->samples,
        "key_check", report->key_check,
        "tables", tables,
        "enough_samples", report->enough_samples,
        "verdict", report->verdict);
    /* clang-format on */
}

void show_json(struct buffer *out, const struct report *reports, size_t count)
{
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(list, json_of_report(&reports[i]));
    json_t *all = json_pack("{so}", "experiments", list);
    write_json_line(out, count == 1 ? json_array_get(list, 0) : all);
    json_decref(all);
}
