#include "sudoku/formats/text/table.h"

#include <string.h>

#include "base/text/csv.h"
#include "sudoku/formats/text/shape.h"

static void resplit(const struct table *table, struct row *row, struct buffer *text, int way)
{
    row_split(row, buffer_string(text), text->size, parser_symbols(table->parser), way);
    row->count = table->shape ? row->count : MIN(row->count, MAX_WIDTH); /* the rest is padding */
}

static bool has_cells(const struct row *row)
{
    return !row->rule && !row->features.blank && !row->features.odd && !row->features.prose;
}

/* Parts a stretch of text evenly among so many cells, if it can be, and adds each as a word. */
static void add_places(struct buffer *words, const char *text, size_t size, size_t cells)
{
    cells = MAX(size == cells || size + 1 >= 2 * cells ? cells : 1, 1);
    for (size_t cell = 0, end = strnlen(text, size); cell < cells; cell++) {
        const size_t from = MIN(cell * size / cells, end), to = MIN((cell + 1) * size / cells, end);
        const bool empty = strspn(text + from, " ") >= to - from;
        buffer_printf(words, " %.*s ", empty ? 1 : (int)(to - from), empty ? "." : text + from);
    }
}

static void split_by_place(const struct table *table, struct row *row, size_t n, size_t longest)
{
    struct buffer words = {0};
    const char *text = buffer_string(&row->text), *bar = strchr(text, '|');
    const size_t boxes = (size_t)MAX(count_fields(text, '|') - 2, 0);
    for (size_t box = 0, size; box < boxes; box++, bar += size + 1) {
        add_places(&words, bar + 1, size = strcspn(bar + 1, "|"), n / boxes);
        buffer_add_char(&words, '|');
    }
    if (!bar)
        add_places(&words, text, MAX(longest, n), n);
    resplit(table, row, &words, WORDS);
    row->placed = true;
    table->parser->out_of_memory |= words.failed;
    buffer_free(&words);
}

/*
 * "8,5" and "12" are too short to tell how they are split, so they follow the widest row. Where
 * there are no marks for empty and the rows lack cells, the place of a clue tells its column.
 */
static void split_alike(struct table *table)
{
    const struct row *widest = NULL;
    int framed = 0, marked = 0, ragged = 0;
    size_t longest = 0;
    for (int i = 0; i < table->count; i++) {
        struct row *row = table->rows[i];
        const char *text = buffer_string(&row->text);
        widest = has_cells(row) && (!widest || row->count > widest->count) ? row : widest;
        framed += text[strspn(text, " ")] == '|';
        marked += !row->placed && has_cells(row) && (row_has_fields(row) || row->features.marked);
        ragged += strchr(text, ' ') &&
                  (row->placed || row->count != table->rows[table->count / 2]->count);
        for (size_t size = longest; size < row->text.size; size++)
            longest = text[size] == ' ' ? longest : size + 1;
    }
    const int n = framed ? framed : table->count;
    const bool by_place =
        !marked && is_grid_size(n) &&
        (ragged > 1 || (framed && (!widest || widest->count < n || widest->placed)));
    table->spaced = by_place && !framed && (longest != (size_t)n || n < 9);
    for (int i = 0; i < table->count; i++) {
        struct row *row = table->rows[i];
        if (by_place && (!framed || row->barred))
            split_by_place(table, row, (size_t)n, longest);
        else if (widest && widest->separator && row->separator != widest->separator &&
                 row->count < widest->count && row->text.size < sizeof "10 11 12 13 14")
            resplit(table, row, &row->text, widest->separator);
    }
}

/* Returns how many rows are as wide as the middle one. */
static int measure(struct table *table)
{
    int votes[MAX_WIDTH + 1] = {0}, usual = 0, even = 0;
    int rows = 0, widest = 0, gapped = 0, marked = 0, rare = 0, open_ends = 0;
    for (int i = 0; i < table->count; i++) {
        const struct row *row = table->rows[i];
        const int width = MIN(row->count, MAX_WIDTH);
        usual = (votes[width] += has_cells(row) ? 2 : 1) > votes[usual] ? width : usual;
        even += row->count == table->rows[table->count / 2]->count;
        if (!has_cells(row))
            continue;
        rows++, widest = MAX(widest, width);
        gapped += row->features.gapped, marked += row->features.marked, rare += row->features.rare;
        open_ends += seems_empty(&row->tokens[width - 1]) || row->tokens[width - 1].rare;
    }
    table->trimmed = !table->shape && !open_ends && gapped + marked && rows - votes[widest] / 2 > 1;
    const bool saved = gapped > marked && even == table->count && open_ends < rows;
    table->croppable = !table->shape && (table->trimmed || saved);
    table->rare = 2 * rare > rows;
    table->width = table->trimmed ? widest : usual;
    table->height = table->shape ? 0 : table->width;
    for (int r = 0; table->shape && table->count && r < table->shape->layers * table->shape->rows;
         r++)
        table->height += row_has_fields(*table->rows) || shape_cells(table->shape, r);
    return even;
}

/* An empty line is one if rows end with their clues, and "---------" if - is the mark for empty. */
static bool is_empty_row(const struct table *table, struct row *rule)
{
    if (rule->text.size == 0)
        return table->trimmed && rule > *table->rows && rule < table->rows[table->count - 1];
    if (!table->rare)
        return false;
    resplit(table, rule, &rule->text, GUESS_SEPARATOR);
    for (int i = 0; i < MIN(rule->count, MAX_TOKENS); i++)
        if (!rule->tokens[i].rare || rule->tokens[i].rare != rule->tokens->rare)
            return false;
    return rule->count == table->width;
}

void table_fill(struct table *table, struct row *lines, int count)
{
    table->shape = parser_shape(table->parser);
    table->count = 0;
    for (struct row *row = lines; row < lines + count; row++)
        if (!row->rule)
            table->rows[table->count++] = row;
    if (!table->shape)
        split_alike(table);
    const int even = measure(table);

    const struct table without_rules = *table;
    const ptrdiff_t span = table->trimmed ? table->rows[table->count - 1] - *table->rows + 1 : 0;
    const bool whole =
        (table->trimmed ? table->count : even) == table->height && span != table->height + 1;
    table->count = 0;
    for (struct row *row = lines; row < lines + count; row++) {
        if (row->rule && (whole || !is_empty_row(&without_rules, row)))
            continue;
        const bool ruled =
            row > lines && (!table->count || table->rows[table->count - 1] != row - 1);
        row->above = ruled ? buffer_string(&row[-1].text) : NULL;
        table->rows[table->count++] = row;
    }
}

const struct token *table_token(const struct table *table, int row, int column)
{
    static const struct token blank = {"", .kind = TOKEN_BLANK};
    const bool within = row >= 0 && row < table->count && column >= 0;
    return within && column < table->rows[row]->count ? &table->rows[row]->tokens[column] : &blank;
}

/* Each row is split in whichever way makes it fit. One with no cell has a line only among fields.
 */
static const struct row *extract_shape(struct window_cells *extract, const struct table *table,
                                       int top)
{
    const passdoku_layout *shape = table->shape;
    const int end = top + table->height, rows = shape->layers * shape->rows;
    for (int r = 0; r < rows && top < end; extract->index = ++r) {
        if (table->height < rows && !shape_cells(shape, r))
            continue;
        struct row *row = table->rows[top++];
        const int separator = row->barred ? 0 : find_separator(buffer_string(&row->text), 2);
        const int ways[] = {separator ? separator : WORDS, separator, GUESS_SEPARATOR};
        extract->lines[r] = row->line;
        for (size_t i = 0; !fit_shape(extract->cells, shape, r, row); i++) {
            if (i == COUNT(ways))
                return row;
            resplit(table, row, &row->text, ways[i]);
        }
    }
    return NULL;
}

/* The distance between the members of a set if they cut 0..n-1 into equal parts, else 0. */
static int spacing(uint64_t cuts, int n)
{
    const int distance = cuts >> 1 ? lowest(cuts >> 1) + 1 : 0;
    for (int i = 1; distance && i < n; i++)
        if ((cuts >> i & 1) != (i % distance == 0))
            return 0;
    return distance > 1 && n % distance == 0 ? distance : 0;
}

const struct row *table_extract(struct window_cells *extract, const struct table *table,
                                struct window window)
{
    const passdoku_parser *parser = table->parser;
    const int n = window.size;
    extract->grid = (struct token_grid){.cells = extract->cells,
                                        n,
                                        .layout = table->shape,
                                        .lines = extract->lines,
                                        .before = window.left};
    extract->index = 0;
    if (table->shape)
        return extract_shape(extract, table, window.top);
    uint64_t rules = 0, bars = 0;
    for (int r = 0; r < n; extract->index = ++r) {
        const struct row *row = table->rows[MIN(MAX(window.top + r, 0), table->count - 1)];
        if (row->count != table->width && !table->trimmed)
            return row;
        for (int c = 0; c < n; c++)
            extract->cells[r * n + c] = *table_token(table, window.top + r, window.left + c);
        extract->lines[r] = row->line;
        rules |= row->above ? bit(r) : 0;
        bars |= extract->cells[r].opens ? bit(r) : 0;
    }
    const int height = spacing(rules, n), width = spacing(bars, n);
    if ((height || width) && !parser->box.rows && !parser->layout &&
        !(parser_variant(parser) & VARIANT_JIGSAW))
        extract->grid.box = (passdoku_box){height ? height : n / width, width ? width : n / height};
    return NULL;
}
