#include "read/table.h"

#include <string.h>

#include "read/shape.h"

static void recut(const struct table *table, struct row *row, const char *text, int way)
{
    row_cut(row, text, strlen(text), intake_symbols(table->intake), way);
    if (!table->shape)
        row->count = MIN(row->count, MAX_WIDTH); /* the rest is padding */
}

static bool has_cells(const struct row *row)
{
    return !row->rule && !row->looks.blank && !row->looks.odd && !row->looks.prose;
}

/* "8,5" and "12" are too short to tell how they are cut, so they follow the widest row. */
static void cut_alike(const struct table *table, struct row *lines, int count)
{
    const struct row *widest = NULL;
    for (const struct row *row = lines; row < lines + count; row++)
        if (has_cells(row) && (!widest || row->count > widest->count))
            widest = row;
    for (struct row *row = lines; widest && widest->separator && row < lines + count; row++)
        if (!row->rule && row->separator != widest->separator && row->count < widest->count &&
            row->text.size < sizeof "10 11 12 13 14")
            recut(table, row, buffer_string(&row->text), widest->separator);
}

static void measure(struct table *table)
{
    int votes[MAX_WIDTH + 1] = {0},
                          usual = table->count ? MIN(table->rows[0]->count, MAX_WIDTH) : 0;
    int rows = 0, widest = 0, gapped = 0, marked = 0, rare = 0, open_ends = 0;
    for (int i = 0; i < table->count; i++) {
        const struct row *row = table->rows[i];
        const int width = MIN(row->count, MAX_WIDTH);
        if ((votes[width] += has_cells(row) ? 2 : 1) > votes[usual])
            usual = width;
        if (!has_cells(row))
            continue;
        rows++;
        widest = MAX(widest, width);
        gapped += row->looks.gapped, marked += row->looks.marked, rare += row->looks.rare;
        open_ends += seems_empty(&row->tokens[width - 1]) || row->tokens[width - 1].rare;
    }
    table->cut = !table->shape && !open_ends && gapped + marked && rows - votes[widest] / 2 > 1;
    table->croppable = !table->shape && (table->cut || gapped > marked);
    table->rare = 2 * rare > rows;
    table->height = table->width = table->cut ? widest : usual;
    if (table->shape && table->count)
        table->height = shape_height(table->shape, table->rows[0]);
}

/* An empty line is one if rows end with their clues, and "---------" if - is the mark for empty. */
static bool is_empty_row(const struct table *table, const struct row *rule)
{
    if (rule->count == 0)
        return table->cut && table->count && rule > table->rows[0] &&
               rule < table->rows[table->count - 1];
    for (int i = 0; i < MIN(rule->count, MAX_TOKENS); i++)
        if (!rule->tokens[i].rare || rule->tokens[i].rare != rule->tokens->rare)
            return false;
    return table->rare && rule->count == table->width;
}

void table_fill(struct table *table, struct row *lines, int count)
{
    if (!table->shape)
        cut_alike(table, lines, count);
    table->count = 0;
    table->spaced = false;
    for (struct row *row = lines; row < lines + count; row++)
        if (!row->rule)
            table->rows[table->count++] = row;
    measure(table);

    struct row *rows[MAX_ROWS];
    int taken = 0;
    for (struct row *row = lines; row < lines + count; row++) {
        if (row->rule && (table->count == table->height || !is_empty_row(table, row)))
            continue;
        const bool ruled = row > lines && (!taken || rows[taken - 1] != row - 1);
        row->above = ruled ? buffer_string(&row[-1].text) : NULL;
        rows[taken++] = row;
    }
    memcpy(table->rows, rows, (size_t)(table->count = taken) * sizeof(struct row *));
}

/* Parts a stretch of text evenly among so many cells, and adds each as a word. */
static void add_places(struct buffer *words, const char *text, size_t size, size_t cells)
{
    if (size != cells && size + 1 < 2 * cells) /* they cannot stand at even distances */
        cells = 1;
    for (size_t cell = 0, end = strnlen(text, size); cell < cells; cell++) {
        const size_t from = MIN(cell * size / cells, end), to = MIN((cell + 1) * size / cells, end);
        if (strspn(text + from, " ") >= to - from)
            buffer_add_text(words, " . ");
        else
            buffer_printf(words, " %.*s ", (int)(to - from), text + from);
    }
}

static void cut_by_place(const struct table *table, struct row *row, size_t n, size_t longest)
{
    struct buffer words = {0};
    const char *text = buffer_string(&row->text), *bar = strchr(text, '|');
    size_t boxes = 0;
    for (const char *at = bar; at && (at = strchr(at + 1, '|'));)
        boxes++;
    for (size_t box = 0, size; box < boxes; box++, bar += size + 1) {
        add_places(&words, bar + 1, size = strcspn(bar + 1, "|"), n / boxes);
        buffer_add_char(&words, '|');
    }
    if (!bar)
        add_places(&words, text, longest, n);
    recut(table, row, buffer_string(&words), WORDS);
    table->intake->out_of_memory |= words.failed;
    buffer_free(&words);
}

bool table_cut_by_place(struct table *table)
{
    int framed = 0, marked = 0, full = 0;
    size_t longest = 0;
    for (int i = 0; i < table->count; i++) {
        const struct row *row = table->rows[i];
        const char *text = buffer_string(&table->rows[i]->text);
        framed += text[strspn(text, " ")] == '|';
        marked += row_has_fields(row) || (row->looks.marked && !row->looks.counting);
        full += row->count >= table->count - 1;
        longest = MAX(longest, strlen(text));
    }
    const int n = framed ? framed : table->count;
    if (table->shape || marked || full == table->count || !is_grid_size(n))
        return false;
    for (int i = 0; i < table->count; i++)
        if (!framed || table->rows[i]->barred)
            cut_by_place(table, table->rows[i], (size_t)n, MAX(longest, (size_t)n));
    measure(table);
    table->spaced = !framed;
    return true;
}

void table_cut_anew(struct table *table)
{
    for (int i = 0; i < table->count; i++)
        recut(table, table->rows[i], buffer_string(&table->rows[i]->text), AS_IT_LOOKS);
    measure(table);
    table->spaced = false;
}

const struct token *table_token(const struct table *table, int row, int column)
{
    static const struct token blank = {"", .kind = TOKEN_BLANK};
    const bool within = row >= 0 && row < table->count && column >= 0;
    return within && column < table->rows[row]->count ? &table->rows[row]->tokens[column] : &blank;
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

struct row *table_lay(struct sheet *sheet, struct token *cells, uint64_t *lines,
                      const struct table *table, struct window window)
{
    const int n = window.size;
    sheet->cells = cells, sheet->lines = lines;
    sheet->size = n, sheet->before = window.left;
    if ((sheet->layout = table->shape))
        return lay_shape(cells, lines, table->intake, table->shape, table->rows + window.top);
    uint64_t rules = 0, bars = 0;
    for (int r = 0; r < n; r++) {
        struct row *row = table->rows[MIN(MAX(window.top + r, 0), table->count - 1)];
        if (row->count != table->width && !table->cut)
            return row;
        for (int c = 0; c < n; c++)
            cells[r * n + c] = *table_token(table, window.top + r, window.left + c);
        lines[r] = row->line;
        rules |= row->above ? bit(r) : 0;
        bars |= cells[r].opens ? bit(r) : 0;
    }
    const struct intake *intake = table->intake;
    const int height = spacing(rules, n), width = spacing(bars, n);
    if ((height || width) && !intake->box.rows && !intake->layout &&
        !(intake_variant(intake) & VARIANT_JIGSAW))
        sheet->box = (struct box){height ? height : n / width, width ? width : n / height};
    return NULL;
}
