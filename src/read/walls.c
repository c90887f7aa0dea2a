#include "read/walls.h"

#include <string.h>

#include "read/intake.h"

enum { TAB = 8 };

struct flood {
    const struct layout *layout;
    struct row *const *rows;
    const struct token *cells;
    size_t pitch;               /* the characters from one column to the next */
    uint16_t pieces[MAX_CELLS]; /* 1 and its first cell, or 0 */
};

/* Counted from its first character, since a quotation or an editor may have changed the indents. */
static char border_at(const struct flood *flood, int row, size_t place)
{
    size_t start = SIZE_MAX, end = 0;
    for (const char *at = flood->rows[row]->above; at && *at; at++) {
        start = strchr(" \t", *at) ? start : MIN(start, end);
        end += *at == '\t' ? TAB - end % TAB : 1;
        if (end > start && end - start > place)
            return *at;
    }
    return ' ';
}

/* By the top border, which runs from the first cell of its row to the last. 0 if it has none. */
static size_t find_pitch(const struct flood *flood)
{
    const struct layout *layout = flood->layout;
    size_t size = (size_t)layout->columns * (SYMBOL_SIZE + 4);
    while (size && strchr(" \t", border_at(flood, 0, size - 1)))
        size--;
    int last = layout->columns - 1;
    while (layout->cell_on[last] == NO_CELL)
        last--;
    const size_t columns = (size_t)last - layout->spot->column + 1;
    return size && (size - 1) % columns == 0 ? (size - 1) / columns : 0;
}

static bool has_wall(const struct flood *flood, int cell, bool above)
{
    const struct layout *layout = flood->layout;
    const struct spot at = layout->spot[cell];
    if (!above)
        return flood->cells[cell].opens;
    int first = 0;
    while (layout_cell_at(layout, 0, at.row - 1, first) == NO_CELL &&
           layout_cell_at(layout, 0, at.row, first) == NO_CELL)
        first++;
    const size_t middle = (size_t)(2 * (at.column - first) + 1) * flood->pitch / 2;
    return strchr("-=", border_at(flood, at.row, middle));
}

/* Returns the size of the piece. */
static int spread(struct flood *flood, int first)
{
    const struct layout *layout = flood->layout;
    uint16_t found[MAX_CELLS];
    int count = 0;
    flood->pieces[found[count++] = (uint16_t)first] = (uint16_t)(first + 1);
    for (int i = 0; i < count; i++)
        for (int direction = 0; direction < 4; direction++) {
            const struct spot at = layout->spot[found[i]];
            const int down = direction / 2, step = direction % 2 ? 1 : -1;
            const int next =
                layout_cell_at(layout, 0, at.row + down * step, at.column + !down * step);
            if (next == NO_CELL || flood->pieces[next] ||
                has_wall(flood, MAX(next, found[i]), down))
                continue;
            flood->pieces[found[count++] = (uint16_t)next] = (uint16_t)(first + 1);
        }
    return count;
}

passdoku_status read_walls(passdoku_context *context, struct layout **jigsaw,
                           const struct layout *layout, struct row *const *rows,
                           const struct token *cells)
{
    struct flood flood = {layout, rows, cells, .pitch = 0};
    if (!rows[0]->barred || (flood.pitch = find_pitch(&flood)) < 2)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, NO_PIECES);
    for (int cell = 0; cell < layout->cells; cell++) {
        const int size = flood.pieces[cell] ? layout->symbols : spread(&flood, cell);
        if (size != layout->symbols)
            return FAIL(context, PASSDOKU_BAD_ARGUMENT, "by its borders, " WRONG_PIECE,
                        layout->spot[cell].row + 1, layout->spot[cell].column + 1, size,
                        layout->symbols);
    }
    *jigsaw = layout_with_pieces(layout, flood.pieces);
    return *jigsaw ? PASSDOKU_OK : FAIL_NO_MEMORY(context);
}
