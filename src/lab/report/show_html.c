#include "base/context.h"
#include "lab/report/show.h"
#include "platform/encoding.h"

static const char head[] =
    "<!DOCTYPE html>\n"
    "<html lang=\"en\">\n"
    "<head>\n"
    "<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<title>passdoku lab</title>\n"
    "<style>\n"
    "body { max-width: 800px; margin: 2em auto; padding: 0 1em; background: #fff;\n"
    "  color: #1c1c1c; font: 16px/1.5 system-ui, sans-serif; overflow-wrap: break-word }\n"
    "h2 { margin: 2.5em 0 0; line-height: 1.25 }\n"
    "dt { margin-top: 0.8em; font-weight: bold }\n"
    "dd { margin: 0 }\n"
    "a { color: #0072b2 }\n"
    "img { display: block; width: 100%; min-width: 640px }\n"
    ".notice, .verdict { padding: 0.6em 1em; border-left: 4px solid #d55e00; background: #fdf3ec "
    "}\n"
    ".setting { margin-top: 0.2em; color: #555 }\n"
    ".wide { margin: 1.5em 0; overflow-x: auto }\n"
    "table { border-collapse: collapse; font-size: 14px }\n"
    "caption { padding-bottom: 0.3em; font-weight: bold; text-align: left; white-space: pre }\n"
    "th, td { padding: 0.25em 0.7em; border-bottom: 1px solid #ddd; text-align: right;\n"
    "  vertical-align: bottom; white-space: pre; font-variant-numeric: tabular-nums }\n"
    "th { border-color: #1c1c1c; font-weight: normal }\n"
    ".words { text-align: left }\n"
    "</style>\n"
    "</head>\n"
    "<body>\n"
    "<h1>How good is mask encryption?</h1>\n"
    "<p class=\"notice\">" REPORT_NOTICE "</p>\n";

/* The text is escaped, and the markup round it is not. */
static void add_between(struct buffer *out, const char *before, const char *text, const char *after)
{
    buffer_add_text(out, before);
    for (; *text; text++)
        if (*text == '<' || *text == '>' || *text == '&' || *text == '"')
            buffer_printf(out, "&#%d;", *text);
        else
            buffer_add_char(out, *text);
    buffer_add_text(out, after);
}

static void add_table(struct buffer *out, const struct table *table)
{
    add_between(out, "<div class=\"wide\"><table>\n<caption>", table->title, "</caption>\n<tr>");
    for (int i = 0; i < table_width_shown(table); i++)
        add_between(out, table->columns[i].style == WORDS ? "<th class=\"words\">" : "<th>",
                    table->columns[i].heading, "</th>");
    for (size_t row = 0; row < table->rows; row++) {
        buffer_printf(out, "</tr>\n<tr>");
        for (int i = 0; i < table_width_shown(table); i++) {
            char text[CELL_SIZE];
            table_spell(text, table, row, i);
            add_between(out, table->columns[i].style == WORDS ? "<td class=\"words\">" : "<td>",
                        text, "</td>");
        }
    }
    buffer_printf(out, "</tr>\n</table></div>\n");
}

static passdoku_status add_figure(passdoku_context *context, struct buffer *out,
                                  const struct figure *figure)
{
    struct buffer png = {0};
    const passdoku_status status =
        draw_figures(context, buffer_writer(&png), PASSDOKU_PNG, figure, 1, NULL);
    out->failed |= png.failed;

    add_between(out, "<div class=\"wide\"><img alt=\"", figure->title,
                "\" src=\"data:image/png;base64,");
    char *room = buffer_extend(out, (png.size + 2) / 3 * 4);
    if (room)
        base64_encode(room, png.bytes, png.size);
    buffer_printf(out, "\"></div>\n");
    buffer_free(&png);
    return status;
}

static passdoku_status add_report(passdoku_context *context, struct buffer *out,
                                  const struct report *report)
{
    add_between(out, "<h2 id=\"", report->experiment, "\">");
    add_between(out, "", report->question, "</h2>\n");
    add_between(out, "<p class=\"setting\"><code>passdoku lab ", report->experiment, "</code>: ");
    add_between(out, "", report_setting(report), "</p>\n");
    passdoku_status status = PASSDOKU_OK;
    for (const struct item *item = report->items; item && !status; item = item->next)
        if (item->paragraph)
            add_between(out, "<p>", item->paragraph, "</p>\n");
        else if (item->figure)
            status = add_figure(context, out, item->figure);
        else if (item->table->title)
            add_table(out, item->table);
    add_between(out, "<p class=\"verdict\"><b>Verdict:</b> ", report->verdict, "</p>\n");
    return status;
}

static void add_summary(struct buffer *out, const struct report *reports, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (reports[i].conclusion)
            add_between(out, "<p><b>", reports[i].conclusion, "</b></p>\n");
    buffer_printf(out, "<dl>\n");
    for (const struct report *report = reports; report < reports + count; report++) {
        add_between(out, "<dt><a href=\"#", report->experiment, "\">");
        add_between(out, "", report->question, "</a></dt>\n");
        add_between(out, "<dd>", report->verdict, "</dd>\n");
    }
    buffer_printf(out, "</dl>\n");
}

passdoku_status show_html(passdoku_context *context, struct buffer *out,
                          const struct report *reports, size_t count)
{
    buffer_add_text(out, head);
    if (count > 1)
        add_summary(out, reports, count);
    passdoku_status status = PASSDOKU_OK;
    for (size_t i = 0; i < count && !status; i++)
        status = add_report(context, out, &reports[i]);
    buffer_printf(out, "</body>\n</html>\n");
    return out->failed ? FAIL_NO_MEMORY(context) : status;
}
