#include <stdio.h>
#include <string.h>

#include "lab/report/show.h"

enum { LINE_WIDTH = 80, GUTTER = 2 };

static void add_wrapped(struct buffer *out, const char *text)
{
    for (size_t column = 0; *text; text += strspn(text, " ")) {
        const size_t word = strcspn(text, " ");
        if (column > 0) {
            const bool fits = column + 1 + word <= LINE_WIDTH;
            buffer_add_char(out, fits ? ' ' : '\n');
            column = fits ? column + 1 : 0;
        }
        buffer_add(out, text, word);
        column += word;
        text += word;
    }
    buffer_add_char(out, '\n');
}

/* Lines 0 and 1 hold the headings, which stand on the lower one, and the rows follow. */
static void spell(char text[CELL_SIZE], const struct table *table, size_t line, int column)
{
    if (line >= 2) {
        table_spell(text, table, line - 2, column);
        return;
    }
    const char *heading = table->columns[column].heading, *split = strchr(heading, '\n');
    if (line == 0)
        snprintf(text, CELL_SIZE, "%.*s", split ? (int)(split - heading) : 0, heading);
    else
        snprintf(text, CELL_SIZE, "%s", split ? split + 1 : heading);
}

static void end_line_unless_blank(struct buffer *out, size_t start)
{
    while (out->size > start && out->bytes[out->size - 1] == ' ')
        out->size--;
    if (out->size > start)
        buffer_add_char(out, '\n');
}

static void add_table(struct buffer *out, const struct table *table)
{
    char text[CELL_SIZE];
    int widths[MAX_COLUMNS] = {0};
    for (size_t line = 0; line < table->rows + 2; line++)
        for (int column = 0; column < table_width_shown(table); column++) {
            spell(text, table, line, column);
            widths[column] = MAX(widths[column], (int)strlen(text));
        }

    buffer_printf(out, "%s:\n", table->title);
    for (size_t line = 0; line < table->rows + 2; line++) {
        const size_t start = out->size;
        for (int column = 0; column < table_width_shown(table); column++) {
            const bool left = table->columns[column].style == WORDS;
            spell(text, table, line, column);
            buffer_printf(out, left ? "%*s%-*s" : "%*s%*s", column ? GUTTER : 0, "", widths[column],
                          text);
        }
        end_line_unless_blank(out, start);
    }
}

static void add_report(struct buffer *out, const struct report *report)
{
    buffer_printf(out, "\n== %s: %s\n%s\n", report->experiment, report->question,
                  report_setting(report));
    for (const struct item *item = report->items; item; item = item->next)
        if (item->paragraph) {
            buffer_add_char(out, '\n');
            add_wrapped(out, item->paragraph);
        } else if (item->table && item->table->title) {
            buffer_add_char(out, '\n');
            add_table(out, item->table);
        }
    buffer_add_char(out, '\n');
    add_wrapped(out, pool_printf(report->pool, "Verdict: %s", report->verdict));
}

void show_text(struct buffer *out, const struct report *reports, size_t count)
{
    buffer_printf(out, REPORT_NOTICE "\n");
    for (size_t i = 0; i < count && count > 1; i++)
        if (reports[i].conclusion)
            add_wrapped(out, reports[i].conclusion);
    for (size_t i = 0; i < count; i++)
        add_report(out, &reports[i]);
}
