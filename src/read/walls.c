#include "read/walls.h"

#include <string.h>

/* Where the borders have each column, in characters. */
struct ruler {
    ptrdiff_t left, pitch;
};

struct flood {
    struct laid *laid;
    struct ruler ruler;
    uint16_t pieces[MAX_CELLS]; /* 1 and its first cell, or 0 */
};

/* By the top border, which runs from the first cell of its row to the last. */
static struct ruler ruler_of(struct laid *laid)
{
    const struct layout *layout = laid->layout;
    const char *top = buffer_string(&laid->rows->border);
    const ptrdiff_t start = (ptrdiff_t)strspn(top, " ");
    ptrdiff_t end = (ptrdiff_t)strlen(top);
    while (end > start && top[end - 1] == ' ')
        end--;
    int last = layout->columns - 1;
    while (layout->cell_on[last] == NO_CELL)
        last--;
    const ptrdiff_t columns = last - layout->spot->column + 1, span = end - start - 1;
    const ptrdiff_t pitch = span > 0 && span % columns == 0 ? span / columns : 0;
    return (struct ruler){start - layout->spot->column * pitch, pitch};
}

static bool has_wall_above(const struct flood *flood, struct spot at)
{
    const struct buffer *border = &flood->laid->rows[at.row].border;
    const ptrdiff_t middle = flood->ruler.left + (2 * at.column + 1) * flood->ruler.pitch / 2;
    return middle >= 0 && (size_t)middle < border->size && strchr("-=", border->bytes[middle]);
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
    struct flood flood = {laid, .ruler = ruler_of(laid)};
    if (laid->entry.style.notation != NOTATION_GRID || flood.ruler.pitch < 2)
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
