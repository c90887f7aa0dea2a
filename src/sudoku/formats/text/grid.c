#include "sudoku/formats/text/grid.h"

#include <inttypes.h>
#include <stdio.h>

#include "sudoku/formats/text/borders.h"
#include "sudoku/formats/text/shape.h"

/* The caller frees `source`. */
static passdoku_entry entry_of(struct buffer *source, const struct table *table, int first, int end)
{
    first = MAX(first, 0), end = MIN(end, table->count);
    const char separator = table->rows[(first + end) / 2]->separator;
    const uint64_t line = table->rows[first]->line;
    const bool folded = end - first > 1 && line == table->rows[end - 1]->line;
    bool barred = false;
    for (int i = first; i < end; i++) {
        barred |= table->rows[i]->barred;
        buffer_printf(source, "%s\n", buffer_string(&table->rows[i]->text));
        table->parser->out_of_memory |= source->failed || row_failed(table->rows[i]);
    }
    struct style style =
        style_of(separator ? barred ? PASSDOKU_FORMAT_GRID : PASSDOKU_FORMAT_CSV
                 : barred  ? table->shape ? PASSDOKU_FORMAT_GRID : PASSDOKU_FORMAT_SS
                 : folded  ? PASSDOKU_FORMAT_LINE
                           : PASSDOKU_FORMAT_SDK);
    if (style.format == PASSDOKU_FORMAT_CSV)
        style.separator = separator;
    return (passdoku_entry){.puzzle.style = style, .line = line, .source = buffer_span(source)};
}

static void refuse_ragged(const struct table *table, passdoku_entry entry, const struct row *row)
{
    emit_error(table->parser, entry, row->line, ": %d cell%s, but the rows %s have %d%s",
               row->count, row->count == 1 ? "" : "s", row->line == entry.line ? "below" : "above",
               table->width, shape_advice(table->parser, table->count, 0));
}

void read_grid(const struct table *table, struct window window)
{
    passdoku_parser *parser = table->parser;
    const int n = window.size;
    struct window_cells extract;
    struct token_grid *grid = &extract.grid;
    struct buffer source = {0};
    const struct row *ragged = table_extract(&extract, table, window);
    grid->entry = entry_of(&source, table, window.top, window.top + window.height);

    uint16_t pieces[MAX_CELLS];
    grid->pieces = !ragged && find_pieces(pieces, table, window, extract.cells) ? pieces : NULL;
    if (ragged && table->shape)
        refuse_misfit(parser, grid->entry, extract.index, ragged);
    else if (ragged)
        refuse_ragged(table, grid->entry, ragged);
    else if (grid->box.rows && box_symbols(grid->box) != n)
        emit_error(parser, grid->entry, grid->entry.line,
                   ": its borders show boxes of %dx%d, which no %dx%d has%s", grid->box.rows,
                   grid->box.columns, n, n, advise(&parser->advice, "; ", PASSDOKU_ADVICE_BOX, ""));
    else
        decode(parser, grid);
    buffer_free(&source);
}

static void refuse_unplaced(passdoku_parser *parser, passdoku_entry entry, const char *to,
                            enum finding finding, bool may_be_whole)
{
    const char *advice =
        may_be_whole ? advise(&parser->advice, ", or ", PASSDOKU_ADVICE_SIZE, "") : "";
    emit_error(parser, entry, entry.line, "%s: %s; write 0 in its empty cells%s%s", to,
               finding ? "empty rows or columns leave open where the grid lies"
                       : "the rows lack cells, and no way to fill them has just one solution",
               advice, *advice ? " if it is whole" : "");
}

void refuse_table(const struct table *table, enum finding finding)
{
    passdoku_parser *parser = table->parser;
    struct buffer source = {0};
    const int count = table->count, width = table->width;
    const passdoku_entry entry = entry_of(&source, table, 0, count);
    const bool shaped = likely_shape(parser, count, 0);
    const uint64_t line = entry.line;
    char to[32];
    snprintf(to, sizeof to, " to %" PRIu64, table->rows[count - 1]->line);
    int ragged = 0;
    while (ragged < count && table->rows[ragged]->count == width)
        ragged++;

    passdoku_context context;
    const bool square = count == width && ragged == count && !table->shape && !parser->size;
    if (parser_layout(&context, &(const passdoku_layout *){0}, parser, (passdoku_box){0}) ||
        (square && !finding && passdoku_box_of_size(&context, &(passdoku_box){0}, (uint64_t)width)))
        emit_error(parser, entry, line, ": %s", context.message);
    else if (finding == FOUND_DOUBT || ((table->trimmed || table->spaced) && !shaped))
        refuse_unplaced(parser, entry, to, finding, finding && square && !table->titled);
    else if (table->shape)
        emit_error(parser, entry, line, ": %d row%s, but this layout has %d%s", count,
                   count == 1 ? "" : "s", table->height, size_advice(parser));
    else if (ragged < count && (ragged || count <= width || shaped))
        refuse_ragged(table, entry, table->rows[ragged]);
    else if (parser->size && width != parser->size)
        emit_error(parser, entry, line, ": rows of %d cells, but the options ask for size %d",
                   width, parser->size);
    else if (count == 1)
        emit_error(parser, entry, line, ": a single row of %d cells is no grid", width);
    else
        emit_error(
            parser, entry, line,
            "%s: %d rows of %d cells, but a grid has as many rows as columns%s", to,
            count - (ragged < count), width,
            table->rows[0]->features.narrow
                ? advise(&parser->advice, "; if each is a whole puzzle, ", PASSDOKU_ADVICE_SIZE, "")
                : shape_advice(parser, count, 0));
    buffer_free(&source);
}
