#include "read/grid.h"

#include <inttypes.h>

#include "read/shape.h"
#include "read/walls.h"

static struct entry entry_of(struct buffer *source, const struct table *table, int first, int end)
{
    first = MAX(first, 0), end = MIN(end, table->count);
    const struct row *middle = table->rows[(first + end) / 2];
    bool barred = false;
    for (int i = first; i < end; i++) {
        barred |= table->rows[i]->barred;
        table->intake->out_of_memory |= row_failed(table->rows[i]);
        buffer_add(source, table->rows[i]->text.bytes, table->rows[i]->text.size);
        buffer_add_char(source, '\n');
    }
    table->intake->out_of_memory |= source->failed;
    const bool folded = end - first > 1 && table->rows[first]->line == table->rows[end - 1]->line;
    const bool compact = !middle->separator || table->spaced;
    struct style style = style_of(folded && compact ? NOTATION_LINE
                                  : barred  ? compact && !table->shape ? NOTATION_SS : NOTATION_GRID
                                  : compact ? NOTATION_SDK
                                            : NOTATION_CSV);
    if (style.notation == NOTATION_CSV)
        style.separator = middle->separator;
    return (struct entry){.style = style,
                          .line = table->rows[first]->line,
                          .source = folded ? (struct span){0} : buffer_span(source)};
}

static void refuse_ragged(const struct table *table, struct entry entry, const struct row *row,
                          int top)
{
    int index = 0;
    while (table->rows[top + index] != row)
        index++;
    if (table->shape)
        refuse_misfit(table->intake, entry, table->shape, row, index);
    else
        intake_fail(table->intake, entry, row->line, ": %d cell%s, but the rows %s have %d%s",
                    row->count, row->count == 1 ? "" : "s", index ? "above" : "below", table->width,
                    shape_advice(table->intake, table->count, 0));
}

/* Without bars, or after a map, a jigsaw's pieces are not drawn. */
static void read_jigsaw(const struct table *table, struct window window, struct sheet *sheet)
{
    struct intake *intake = table->intake;
    if (!table->shape && (window.top < 0 || window.top + window.size > table->count ||
                          !table->rows[window.top]->barred || intake->file.waiting.size)) {
        decode(intake, sheet);
        return;
    }
    passdoku_context context;
    const struct layout *boxed = table->shape;
    struct layout *jigsaw = NULL;
    passdoku_status status =
        boxed ? PASSDOKU_OK : intake_layout(&context, &boxed, intake, box_squarest(window.size));
    if (!status && boxed->symbols != window.size)
        status = FAIL(&context, PASSDOKU_BAD_ARGUMENT, "its boxes do not fit its size");
    if (status ||
        (status = read_walls(&context, &jigsaw, boxed, table->rows + window.top, sheet->cells)))
        intake_refuse(intake, sheet->entry, status, &context);
    else
        sheet->layout = jigsaw, decode(intake, sheet);
    layout_free(jigsaw);
}

void read_grid(const struct table *table, struct window window)
{
    struct intake *intake = table->intake;
    const int n = window.size;
    struct token cells[MAX_CELLS];
    uint64_t lines[MAX_LINES];
    struct buffer source = {0};
    struct sheet sheet = {0};
    const struct row *ragged = table_lay(&sheet, cells, lines, table, window);
    sheet.entry = entry_of(&source, table, window.top, window.top + window_height(table, window));
    if (ragged)
        refuse_ragged(table, sheet.entry, ragged, window.top);
    else if (sheet.box.rows && box_symbols(sheet.box) != n)
        intake_fail(intake, sheet.entry, sheet.entry.line,
                    ": its borders show boxes of %dx%d, which no %dx%d has; say --box",
                    sheet.box.rows, sheet.box.columns, n, n);
    else if (intake_variant(intake) & VARIANT_JIGSAW)
        read_jigsaw(table, window, &sheet);
    else
        decode(intake, &sheet);
    buffer_free(&source);
}

void refuse_table(const struct table *table, enum finding finding)
{
    struct intake *intake = table->intake;
    struct buffer source = {0};
    const int count = table->count, width = table->width;
    const struct entry entry = entry_of(&source, table, 0, count);
    const uint64_t last = table->rows[count - 1]->line;
    const char *advice = shape_advice(intake, count, 0);
    passdoku_context context;
    int ragged = 0;
    while (ragged < count && table->rows[ragged]->count == width)
        ragged++;

    if (finding == FOUND_DOUBT)
        intake_fail(intake, entry, entry.line,
                    " to %" PRIu64 ": empty rows or columns leave open where the grid lies; "
                    "write 0 in its empty cells",
                    last);
    else if (table->shape)
        intake_fail(intake, entry, entry.line, ": %d row%s, but this layout has %d%s", count,
                    count == 1 ? "" : "s", table->height, size_advice(intake));
    else if (ragged < count && (ragged || count <= width || *advice))
        refuse_ragged(table, entry, table->rows[ragged], 0);
    else if (intake->size && width != intake->size)
        intake_fail(intake, entry, entry.line,
                    ": rows of %d cells, but the options ask for size %d", width, intake->size);
    else if (count == width && box_of_size(&context, &(struct box){0}, (uint64_t)width))
        intake_fail(intake, entry, entry.line, ": %s", context.message);
    else if (count == 1)
        intake_fail(intake, entry, entry.line, ": a single row of %d cells is no grid", width);
    else
        intake_fail(
            intake, entry, entry.line,
            " to %" PRIu64 ": %d rows of %d cells, but a grid has as many rows as columns%s", last,
            count - (ragged < count), width,
            table->rows[0]->looks.narrow ? "; if each is a whole puzzle, say --size" : advice);
    buffer_free(&source);
}
