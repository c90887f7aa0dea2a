#include "draw/grid_lines.h"

static bool is_edge(const struct field *one, const struct field *other, enum edges edges)
{
    if (!one || !other)
        return one != other;
    return edges == CELL_EDGES || one->tile != other->tile;
}

/* In runs as long as can be, which keeps a file small. */
void draw_edges(cairo_t *pen, const struct diagram *diagram, int layer, enum edges edges,
                double width)
{
    for (int down = 0; down < 2; down++)
        for (int line = 0; line <= (down ? diagram->columns : diagram->rows); line++)
            for (int at = 0, start = 0; at <= (down ? diagram->rows : diagram->columns); at++) {
                const int row = down ? at : line, column = down ? line : at;
                if (is_edge(diagram_field(diagram, layer, row - !down, column - down),
                            diagram_field(diagram, layer, row, column), edges))
                    continue;
                if (start < at) {
                    cairo_move_to(pen, down ? line : start, down ? start : line);
                    cairo_line_to(pen, column, row);
                }
                start = at + 1;
            }
    cairo_set_line_cap(pen, CAIRO_LINE_CAP_SQUARE);
    cairo_set_line_width(pen, width);
    cairo_stroke(pen);
}
