#include "draw/grid_lines.h"

enum { MARGIN = 8, ABOUT_SIDE = 600, SMALLEST_CELL = 8, LARGEST_CELL = 40 };
enum { KEPT = 0x24384f, CELL_LINE = 0xb4bcc6, BOX_LINE = 0xd55e00 };

static void draw_layer(cairo_t *pen, const struct diagram *diagram, int layer, int cell_side)
{
    for (int row = 0; row < diagram->rows; row++)
        for (int column = 0; column < diagram->columns; column++) {
            const struct field *field = diagram_field(diagram, layer, row, column);
            if (field && field->clue)
                cairo_rectangle(pen, column, row, 1, 1);
        }
    pen_colour(pen, KEPT);
    cairo_fill(pen);

    pen_colour(pen, CELL_LINE);
    draw_edges(pen, diagram, layer, CELL_EDGES, 1.0 / cell_side);
    pen_colour(pen, BOX_LINE);
    draw_edges(pen, diagram, layer, TILE_EDGES, 2.0 / cell_side);
}

static void draw_layers(struct buffer *out, enum picture_format format,
                        const struct diagram *diagram)
{
    const struct extent all = diagram_extent(diagram);
    const int cell_side =
        MAX(MIN(ABOUT_SIDE / MAX(all.rows, all.columns), LARGEST_CELL), SMALLEST_CELL);
    cairo_t *pen = canvas_open(out, format, all.columns * cell_side + 2 * MARGIN,
                               all.rows * cell_side + 2 * MARGIN);
    cairo_translate(pen, MARGIN, MARGIN);
    cairo_scale(pen, cell_side, cell_side);
    for (int layer = 0; layer < diagram->layers; layer++) {
        const struct extent offset = diagram_offset(diagram, layer);
        cairo_save(pen);
        cairo_translate(pen, offset.columns, offset.rows);
        draw_layer(pen, diagram, layer, cell_side);
        cairo_restore(pen);
    }
    canvas_close(pen, out);
}

void draw_mask(struct buffer *out, enum picture_format format, const struct masked_grid *puzzle)
{
    uint8_t cells[MAX_CELLS];
    struct buffer memory = {0};
    const struct diagram *diagram =
        diagram_add(&memory, masked_grid_view(cells, puzzle, VIEW_PUZZLE), NULL, symbols_numbers());
    if (diagram)
        draw_layers(out, format, diagram);
    out->failed |= memory.failed;
    buffer_free(&memory);
}
