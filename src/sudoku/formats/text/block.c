#include "sudoku/formats/text/block.h"

#include "sudoku/formats/text/flat.h"
#include "sudoku/formats/text/grid.h"

enum { LONGEST_HEADING = sizeof "2000-01-01" - 1 }; /* of those that could be cells */

static void swap(struct row *a, struct row *b)
{
    const struct row kept = *a;
    *a = *b;
    *b = kept;
}

static void drop(struct block *block, int count)
{
    block->count -= count;
    block->part = 0;
    block->table.titled = false;
    for (int i = 0; i < block->count; i++)
        swap(&block->lines[i], &block->lines[i + count]);
}

/* There is one table, so each call spoils the last. */
static struct table *table_of(struct block *block, int first, int end, bool complete)
{
    struct table *table = &block->table;
    table->more = end >= block->room;
    table->complete = complete;
    table_fill(table, block->lines + first, end - first);
    return table;
}

static bool is_short(const struct table *table)
{
    return table->count < table->height;
}

/* Sixteen cells are a row of a 16×16, or a 4×4. Only in the latter do few symbols come often. */
static bool are_small_puzzles(const struct table *table, bool make_a_grid)
{
    const int n = table->parser->size;
    int narrow = 0, repeating = 0;
    for (int i = 0; i < table->count; i++) {
        const struct row *row = table->rows[i];
        if (row->count == n || table->shape)
            return false;
        const bool small = row->features.narrow || row->count == n * n;
        narrow += small && !row->features.blank;
        repeating += small && row->features.repeats;
    }
    if (make_a_grid)
        return repeating > 1 && 2 * narrow > table->count;
    return 2 * narrow >= table->count && (repeating || table->count < MIN_GRID_CELLS / 2);
}

static void read_each(const struct table *table)
{
    for (int i = 0; i < table->count; i++) {
        const struct row *row = table->rows[i];
        const passdoku_entry entry =
            entry_at(row->line, PASSDOKU_FORMAT_LINE, buffer_span(&row->text));
        if (row->stray && (row->features.prose || row->count < MIN_GRID_CELLS))
            emit_error(table->parser, entry, row->line, NO_PUZZLE);
        else if (!row->features.prose && !row->features.blank &&
                 row->count >
                     (row->features.odd && !row->stray ? MIN_GRID_CELLS - 1 : LONGEST_HEADING))
            read_flat(table->parser, entry, row);
    }
}

/* Whether they are padding, a heading such as a number or a date, or a grid's footer. */
static bool are_harmless(const struct block *block, const struct table *table)
{
    const bool footer = table->continued && table->count < MIN_SYMBOLS;
    int rows = 0;
    for (int i = 0; i < table->count; i++) {
        const struct row *row = table->rows[i];
        const struct row_features *features = &row->features;
        const bool odd = features->odd || (features->rare && !table->rare);
        if (features->blank || features->prose || (row->count < MIN_SYMBOLS && !row->barred) ||
            (features->counting && table->count == 1) ||
            (footer && (features->counting || odd || row->count != block->last_width)))
            continue;
        rows += odd ? 1 : 2;
        if (features->likely || (!row->separator && grid_size_of((size_t)row->count)) ||
            (!odd && (row->count == block->last_width || row->count >= MIN_GRID_CELLS)))
            return false;
    }
    return rows < MIN_SYMBOLS;
}

static void note_headings(const struct table *table, int count)
{
    for (int i = 0; i < count; i++)
        if (!table->rows[i]->features.counting && table->rows[i]->count < MIN_GRID_CELLS)
            note_heading(table->parser, buffer_string(&table->rows[i]->text));
}

/* Emits the first puzzle, if the lines up to `end` begin with one, and drops its lines. */
static enum finding emit_first(struct block *block, int end, bool complete)
{
    struct table *table = table_of(block, 0, end, complete);
    struct window window;
    const enum finding finding = find_window(&window, table);
    if (finding != FOUND_GRID)
        return finding;
    if (are_small_puzzles(table, true)) {
        read_each(table);
        drop(block, end);
        return finding;
    }
    struct buffer *metadata = &table->parser->metadata;
    if (!metadata_get(buffer_span(metadata), META_TITLE))
        metadata_add(metadata, META_TITLE, buffer_string(&block->title), block->title.size);
    note_headings(table, window.top);
    read_grid(table, window);
    const int last = MIN(window.top + window.height, table->count) - 1;
    block->last_width = table->rows[last]->count;
    drop(block, (int)(table->rows[last] - block->lines) + 1);
    block->title.size = 0;
    block->in_list = false;
    table->continued = true;
    return finding;
}

/* No more rows can join the lines up to `end`, so they are a grid, a list, harmless or wrong. */
static void flush_lines(struct block *block, int end)
{
    const int after = block->count - end;
    enum finding finding = FOUND_GRID;
    while (finding == FOUND_GRID)
        finding = emit_first(block, block->count - after, true);
    const struct table *table = &block->table;
    const bool listed =
        block->in_list && !table->shape && (table->count < MIN_SYMBOLS || table->width > 25);
    note_headings(table, table->count < MIN_SYMBOLS ? table->count : 0);
    if (listed || are_small_puzzles(table, false))
        read_each(table);
    else if (!are_harmless(block, table))
        refuse_table(table, finding);
    drop(block, block->count - after);
}

/* When it is full, a grid may still start after much padding. */
void block_add(struct block *block, struct row *row)
{
    swap(&block->lines[block->count++], row);
    block->room = parser_has_shape(block->table.parser) ? MAX_ROWS : 4 * MAX_WIDTH;
    if (block->count < block->room)
        return;
    if (block->part)
        flush_lines(block, block->part);
    else if (emit_first(block, block->count, false) != FOUND_GRID)
        flush_lines(block, block->lines->features.blank ? MAX_WIDTH : block->count - 1);
}

bool block_expects(struct block *block, const struct row *row)
{
    const struct table *table = table_of(block, 0, block->count, false);
    const struct row *last = table->count ? table->rows[table->count - 1] : NULL;
    return last && last - block->lines >= block->part && is_short(table) && !last->features.blank &&
           (table->shape ||
            (row->count == table->width && (table->count > 1 || last->features.likely)));
}

void block_gap(struct block *block)
{
    if (block->count == block->part)
        return;
    struct window window;
    if (block->part && (find_window(&window, table_of(block, block->part, block->count, false)) ||
                        (!is_short(table_of(block, 0, block->count, false)) &&
                         !find_window(&window, &block->table))))
        flush_lines(block, block->part);
    enum finding finding = FOUND_GRID;
    while (finding == FOUND_GRID)
        finding = emit_first(block, block->count, false);
    const struct table *table = &block->table;
    if (table->count && finding == FOUND_NOTHING && !table->continued && is_short(table))
        block->part = block->count;
    else
        flush_lines(block, block->count);
    block->table.continued = false;
}

void block_end(struct block *block)
{
    block_gap(block);
    flush_lines(block, block->count);
    block->table.continued = false;
}

void block_free(struct block *block)
{
    for (int i = 0; i < MAX_ROWS; i++)
        row_free(&block->lines[i]);
    buffer_free(&block->title);
}
