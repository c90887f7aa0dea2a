#include "draw/grid_lines.h"

static bool is_edge(const struct diagram_cell *one, const struct diagram_cell *other,
                    enum edges edges)
{
    if (!one || !other)
        return one != other && edges == TILE_EDGES;
    return (one->tile != other->tile) == (edges == TILE_EDGES);
}

/* In runs as long as can be, which keeps a file small. */
void draw_edges(struct canvas *canvas, const struct diagram *diagram, int layer, enum edges edges,
                double width)
{
    for (int down = 0; down < 2; down++)
        for (int line = 0; line <= (down ? diagram->columns : diagram->rows); line++)
            for (int at = 0, start = 0; at <= (down ? diagram->rows : diagram->columns); at++) {
                const int row = down ? at : line, column = down ? line : at;
                if (is_edge(diagram_cell_at(diagram, layer, row - !down, column - down),
                            diagram_cell_at(diagram, layer, row, column), edges))
                    continue;
                if (start < at) {
                    cairo_move_to(canvas->cr, down ? line : start, down ? start : line);
                    cairo_line_to(canvas->cr, column, row);
                }
                start = at + 1;
            }
    cairo_set_line_cap(canvas->cr, CAIRO_LINE_CAP_SQUARE);
    cairo_set_line_width(canvas->cr, width);
    cairo_stroke(canvas->cr);
}
