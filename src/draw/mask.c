#include "draw/canvas.h"

enum { MARGIN = 8, ABOUT_SIDE = 600, LARGEST_CELL = 40 };
enum { KEPT = 0x24384f, CELL_LINE = 0xb4bcc6, BOX_LINE = 0xd55e00 };

/* Draws the lines before every `rows` rows and every `columns` columns, and the last ones. */
static void rule(cairo_t *pen, int n, int rows, int columns, double width)
{
    for (int row = 0; row <= n; row += rows)
        pen_line(pen, width, 0, row, n, row);
    for (int column = 0; column <= n; column += columns)
        pen_line(pen, width, column, 0, column, n);
}

void draw_mask(struct buffer *out, enum picture_format format, const struct puzzle *puzzle)
{
    const struct box box = puzzle->layout->box;
    const int n = box_symbols(box), cell_side = MIN(ABOUT_SIDE / n, LARGEST_CELL);
    const int side = n * cell_side + 2 * MARGIN;
    cairo_t *pen = canvas_open(out, format, side, side);
    cairo_translate(pen, MARGIN, MARGIN);
    cairo_scale(pen, cell_side, cell_side);

    for (int row = 0; row < n; row++)
        for (int column = 0; column < n; column++)
            if (puzzle->kept[row * n + column])
                cairo_rectangle(pen, column, row, 1, 1);
    pen_colour(pen, KEPT);
    cairo_fill(pen);

    cairo_set_line_cap(pen, CAIRO_LINE_CAP_SQUARE);
    pen_colour(pen, CELL_LINE);
    rule(pen, n, 1, 1, 1.0 / cell_side);
    pen_colour(pen, BOX_LINE);
    rule(pen, n, box.rows, box.columns, 2.0 / cell_side);
    canvas_close(pen, out);
}
