#include "read/walls.h"

#include <string.h>

struct flood {
    struct laid *laid;
    size_t pitch;               /* the characters from one column to the next */
    uint16_t pieces[MAX_CELLS]; /* 1 and its first cell, or 0 */
};

/* From its first character on, since a quotation or an editor may have changed the indents. */
static const char *border_above(struct laid *laid, int row)
{
    const char *border = buffer_string(&laid->lines[row].border);
    return border + strspn(border, " ");
}

/* By the top border, which runs from the first cell of its row to the last. 0 if it has none. */
static size_t find_pitch(struct laid *laid)
{
    const struct layout *layout = laid->layout;
    const char *top = border_above(laid, 0);
    size_t size = strlen(top);
    while (size && top[size - 1] == ' ')
        size--;
    int last = layout->columns - 1;
    while (layout->cell_on[last] == NO_CELL)
        last--;
    const size_t columns = (size_t)last - layout->spot->column + 1;
    return size && (size - 1) % columns == 0 ? (size - 1) / columns : 0;
}

static bool has_wall_above(const struct flood *flood, struct spot at)
{
    const struct layout *layout = flood->laid->layout;
    int first = 0;
    while (layout_cell_at(layout, 0, at.row - 1, first) == NO_CELL &&
           layout_cell_at(layout, 0, at.row, first) == NO_CELL)
        first++;
    const char *border = border_above(flood->laid, at.row);
    const size_t middle = (size_t)(2 * (at.column - first) + 1) * flood->pitch / 2;
    return middle < strlen(border) && strchr("-=", border[middle]);
}

static bool has_wall_left(const struct flood *flood, struct spot at)
{
    const struct token *canvas = (const struct token *)flood->laid->canvas.bytes;
    return canvas[at.row * flood->laid->layout->columns + at.column].opens;
}

/* Returns the size of the piece. */
static int spread(struct flood *flood, int first)
{
    const struct layout *layout = flood->laid->layout;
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
                (down ? has_wall_above : has_wall_left)(flood, layout->spot[MAX(next, found[i])]))
                continue;
            flood->pieces[found[count++] = (uint16_t)next] = (uint16_t)(first + 1);
        }
    return count;
}

passdoku_status read_walls(passdoku_context *context, struct layout **jigsaw, struct laid *laid)
{
    const struct layout *layout = laid->layout;
    struct flood flood = {laid, .pitch = find_pitch(laid)};
    if (!laid->lines->row.barred || flood.pitch < 2)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, NO_PIECES);
    for (int cell = 0; cell < layout->cells; cell++) {
        const int size = flood.pieces[cell] ? layout->symbols : spread(&flood, cell);
        if (size != layout->symbols)
            return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                        "by its borders, the piece at r%dc%d has %d cell%s, but it needs %d",
                        layout->spot[cell].row + 1, layout->spot[cell].column + 1, size,
                        size == 1 ? "" : "s", layout->symbols);
    }
    *jigsaw = layout_with_pieces(layout, flood.pieces);
    return *jigsaw ? PASSDOKU_OK : FAIL_NO_MEMORY(context);
}
