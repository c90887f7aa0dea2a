#include "sudoku/formats/text/borders.h"

#include <string.h>

enum { TAB = 8 };

/* Counted from its first character, since a quotation or an editor may have changed the indents. */
static char border_at(const struct row *below, size_t place)
{
    size_t start = SIZE_MAX, end = 0;
    for (const char *at = below->above; at && *at; at++) {
        start = strchr(" \t", *at) ? start : MIN(start, end);
        end += *at == '\t' ? TAB - end % TAB : 1;
        if (end > start && end - start > place)
            return *at;
    }
    return ' ';
}

/* The characters from one column to the next, by the top border. 0 if they are not regular. */
static size_t find_pitch(const passdoku_layout *layout, const struct row *first)
{
    size_t size = (size_t)layout->columns * (SYMBOL_SIZE + 4);
    while (size && strchr(" \t", border_at(first, size - 1)))
        size--;
    int last = layout->columns - 1;
    while (layout->cell_on[last] == NO_CELL)
        last--;
    const size_t columns = (size_t)last - layout->place->column + 1;
    return size && (size - 1) % columns == 0 ? (size - 1) / columns : 0;
}

static bool has_border_above(const passdoku_layout *layout, struct row *const *rows,
                             struct place at, size_t pitch)
{
    int first = 0;
    while (layout_cell_at(layout, 0, at.row - 1, first) == NO_CELL &&
           layout_cell_at(layout, 0, at.row, first) == NO_CELL)
        first++;
    return strchr("-=", border_at(rows[at.row], (size_t)(2 * (at.column - first) + 1) * pitch / 2));
}

/* Neighbours with no border between them take the lower label, until none changes. */
bool find_pieces(uint16_t *pieces, const struct table *table, struct window window,
                 const struct token *cells)
{
    passdoku_parser *parser = table->parser;
    const passdoku_layout *layout = table->shape;
    const passdoku_box box = passdoku_box_squarest(window.size);
    if (!(parser_variant(parser) & VARIANT_JIGSAW) || parser->file.pending.size ||
        table->croppable ||
        (!layout && parser_layout(&(passdoku_context){0}, &layout, parser, box)) ||
        layout->symbols != window.size)
        return false;
    struct row *const *rows = table->rows + window.top;
    const size_t pitch = rows[0]->barred ? find_pitch(layout, rows[0]) : 0;
    for (int cell = 0; cell < layout->cells; cell++)
        pieces[cell] = (uint16_t)cell;
    for (int i = 0, quiet = 0; pitch > 1 && quiet++ < 2 * layout->cells; i++) {
        const int cell = i / 2 % layout->cells, up = i % 2;
        const struct place at = layout->place[cell];
        const int other = layout_cell_at(layout, 0, at.row - up, at.column - !up);
        if (other == NO_CELL || pieces[other] == pieces[cell] ||
            (up ? has_border_above(layout, rows, at, pitch) : cells[cell].opens))
            continue;
        pieces[cell] = pieces[other] = MIN(pieces[cell], pieces[other]);
        quiet = 0;
    }
    return pitch > 1;
}
