#include "read/tall.h"

#include <inttypes.h>

#include "read/decode.h"

static struct entry entry_of(struct buffer *source, const struct row *rows, int count)
{
    const struct row *middle = &rows[count / 2];
    bool barred = false;
    for (int i = 0; i < count; i++) {
        barred |= rows[i].barred;
        buffer_add_text(source, (const char *)rows[i].text.bytes);
        buffer_add_char(source, '\n');
    }
    struct style style = style_of(middle->separator ? barred ? NOTATION_GRID : NOTATION_CSV
                                  : barred          ? NOTATION_SS
                                                    : NOTATION_SDK);
    if (style.notation == NOTATION_CSV)
        style.separator = middle->separator;
    return (struct entry){
        .style = style, .line = rows->line, .source = {source->bytes, source->size}};
}

static void release(struct intake *intake, struct buffer *source)
{
    intake->out_of_memory |= source->failed;
    buffer_free(source);
}

/* The distance between the members of a set if they cut 0..n-1 into equal parts, else 0. */
static int spacing(uint64_t cuts, int n)
{
    cuts &= ~bit(0);
    const int step = cuts ? lowest(cuts) : 0;
    for (int i = 1; step && i < n; i++)
        if ((cuts >> i & 1) != (i % step == 0))
            return 0;
    return step > 1 && n % step == 0 ? step : 0;
}

/* Zeros where the drawing does not tell. */
static struct box drawn_box(const struct row *rows, struct window window)
{
    uint64_t rules = 0, bars = 0;
    for (int i = 0; i < window.size; i++) {
        rules |= rows[i].after_rule ? bit(i) : 0;
        bars |= rows->tokens[window.left + i].opens ? bit(i) : 0;
    }
    const int n = window.size, height = spacing(rules, n), width = spacing(bars, n);
    if (!height && !width)
        return (struct box){0};
    return (struct box){height ? height : n / width, width ? width : n / height};
}

static const struct row *find_ragged(const struct row *rows, int count, int width)
{
    for (int i = 0; i < count; i++)
        if (rows[i].count != width)
            return &rows[i];
    return NULL;
}

static void refuse_ragged(struct intake *intake, struct entry entry, const struct row *row,
                          int width)
{
    intake_fail(intake, entry, row->line, ": %d cell%s, but the rows %s have %d", row->count,
                row->count == 1 ? "" : "s", row->line == entry.line ? "below" : "above", width);
}

void read_tall(struct intake *intake, const struct row *rows, struct window window)
{
    const int n = window.size;
    rows += window.top;
    struct buffer source = {0};
    struct sheet_row sheet_rows[MAX_SYMBOLS];
    struct sheet sheet = {entry_of(&source, rows, n), n, .rows = sheet_rows};
    const struct row *ragged = find_ragged(rows, n, window.width);
    if (!ragged && !intake->box.rows && !intake->layout)
        sheet.box = drawn_box(rows, window);

    if (ragged) {
        refuse_ragged(intake, sheet.entry, ragged, window.width);
    } else if (sheet.box.rows && box_symbols(sheet.box) != n) {
        intake_fail(intake, sheet.entry, rows->line,
                    ": its borders show boxes of %dx%d, which no %dx%d has; say --box",
                    sheet.box.rows, sheet.box.columns, n, n);
    } else {
        for (int i = 0; i < n; i++)
            sheet_rows[i] =
                (struct sheet_row){rows[i].tokens + window.left, rows[i].line, window.left};
        decode(intake, &sheet);
    }
    release(intake, &source);
}

void refuse_rows(struct intake *intake, const struct row *rows, int count, enum finding finding)
{
    struct buffer source = {0};
    const struct entry entry = entry_of(&source, rows, count);
    const int width = usual_width(rows, count);
    const struct row *ragged = find_ragged(rows, count, width);
    const uint64_t last = rows[count - 1].line;
    passdoku_context context;

    if (finding == FOUND_DOUBT)
        intake_fail(intake, entry, entry.line,
                    " to %" PRIu64 ": empty rows or columns leave open where the grid lies; "
                    "remove those that are no part of it",
                    last);
    else if (ragged && (ragged > rows || count <= width))
        refuse_ragged(intake, entry, ragged, width);
    else if (intake->size && width != intake->size)
        intake_fail(intake, entry, entry.line,
                    ": rows of %d cells, but the options ask for size %d", width, intake->size);
    else if (count == width && box_of_size(&context, &(struct box){0}, (uint64_t)width))
        intake_fail(intake, entry, entry.line, ": %s", context.message);
    else if (count == 1)
        intake_fail(intake, entry, entry.line, ": a single row of %d cells is no grid", width);
    else
        intake_fail(intake, entry, entry.line,
                    " to %" PRIu64
                    ": %d rows of %d cells, but a grid has as many rows as columns%s",
                    last, count - (ragged != NULL), width,
                    rows->narrow ? "; if each is a whole puzzle, say --size" : "");
    release(intake, &source);
}
