#include "draw/canvas.h"

enum { MARGIN = 8, ABOUT_SIDE = 600, SMALLEST_CELL = 8, LARGEST_CELL = 40 };
enum { KEPT = 0x24384f, CELL_LINE = 0xb4bcc6, BOX_LINE = 0xd55e00 };

static bool is_edge(const struct layout *layout, int cell, int other, bool borders)
{
    return borders ? layout_parts(layout, cell, other) : cell != NO_CELL || other != NO_CELL;
}

/* Draws a layer's borders, or the edges of all its cells, in runs as long as can be. */
static void rule(cairo_t *pen, const struct layout *layout, int layer, bool borders, double width)
{
    for (int down = 0; down < 2; down++)
        for (int line = 0; line <= (down ? layout->columns : layout->rows); line++)
            for (int at = 0, start = 0; at <= (down ? layout->rows : layout->columns); at++) {
                const int row = down ? at : line, column = down ? line : at;
                if (is_edge(layout, layout_cell_at(layout, layer, row - !down, column - down),
                            layout_cell_at(layout, layer, row, column), borders))
                    continue;
                if (start < at)
                    pen_line(pen, width, down ? line : start, down ? start : line, column, row);
                start = at + 1;
            }
}

static void draw_layer(cairo_t *pen, const struct puzzle *puzzle, int layer, int cell_side)
{
    const struct layout *layout = puzzle->layout;
    for (int cell = 0; cell < layout->cells; cell++)
        if (puzzle->kept[cell] && layout->spot[cell].layer == layer)
            cairo_rectangle(pen, layout->spot[cell].column, layout->spot[cell].row, 1, 1);
    pen_colour(pen, KEPT);
    cairo_fill(pen);

    pen_colour(pen, CELL_LINE);
    rule(pen, layout, layer, false, 1.0 / cell_side);
    pen_colour(pen, BOX_LINE);
    rule(pen, layout, layer, true, 2.0 / cell_side);
}

/* Layers lie side by side, row by row, a cell apart. */
void draw_mask(struct buffer *out, enum picture_format format, const struct puzzle *puzzle)
{
    const struct layout *layout = puzzle->layout;
    int across = 1;
    while (across * across < layout->layers)
        across++;
    const int columns = across * (layout->columns + 1) - 1;
    const int rows = (layout->layers + across - 1) / across * (layout->rows + 1) - 1;
    const int cell_side = MAX(MIN(ABOUT_SIDE / MAX(rows, columns), LARGEST_CELL), SMALLEST_CELL);
    cairo_t *pen =
        canvas_open(out, format, columns * cell_side + 2 * MARGIN, rows * cell_side + 2 * MARGIN);
    cairo_translate(pen, MARGIN, MARGIN);
    cairo_scale(pen, cell_side, cell_side);
    cairo_set_line_cap(pen, CAIRO_LINE_CAP_SQUARE);
    for (int layer = 0; layer < layout->layers; layer++) {
        const int left = layer % across * (layout->columns + 1);
        const int top = layer / across * (layout->rows + 1);
        cairo_save(pen);
        cairo_translate(pen, left, top);
        draw_layer(pen, puzzle, layer, cell_side);
        cairo_restore(pen);
    }
    canvas_close(pen, out);
}
