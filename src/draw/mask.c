/* The picture of a mask: kept cells are dark and erased ones white. */
#include "draw/grid_lines.h"

enum { MARGIN = 8, ABOUT_SIDE = 600, SMALLEST_CELL = 8, LARGEST_CELL = 40 };
enum { KEPT = 0x24384f, CELL_LINE = 0xb4bcc6, BOX_LINE = 0xd55e00 };

static void draw_layer(struct canvas *canvas, const struct diagram *diagram, int layer,
                       int cell_side)
{
    for (int row = 0; row < diagram->rows; row++)
        for (int column = 0; column < diagram->columns; column++) {
            const struct diagram_cell *cell = diagram_cell_at(diagram, layer, row, column);
            if (cell && cell->clue)
                cairo_rectangle(canvas->cr, column, row, 1, 1);
        }
    canvas_colour(canvas, KEPT);
    cairo_fill(canvas->cr);

    canvas_colour(canvas, CELL_LINE);
    draw_edges(canvas, diagram, layer, CELL_EDGES, 1.0 / cell_side);
    canvas_colour(canvas, BOX_LINE);
    draw_edges(canvas, diagram, layer, TILE_EDGES, 2.0 / cell_side);
}

static void draw_layers(struct canvas *canvas, const struct diagram *diagram)
{
    const struct extent all = diagram_extent(diagram, NO_MARGINS);
    const int cell_side =
        MAX(MIN(ABOUT_SIDE / MAX(all.rows, all.columns), LARGEST_CELL), SMALLEST_CELL);
    canvas_open(canvas, all.columns * cell_side + 2 * MARGIN, all.rows * cell_side + 2 * MARGIN);
    cairo_translate(canvas->cr, MARGIN, MARGIN);
    cairo_scale(canvas->cr, cell_side, cell_side);
    for (int layer = 0; layer < diagram->layers; layer++) {
        const struct extent offset = diagram_offset(diagram, NO_MARGINS, layer);
        cairo_save(canvas->cr);
        cairo_translate(canvas->cr, offset.columns, offset.rows);
        draw_layer(canvas, diagram, layer, cell_side);
        cairo_restore(canvas->cr);
    }
}

passdoku_status passdoku_draw_mask(passdoku_context *context, passdoku_writer out,
                                   const passdoku_puzzle *puzzle, passdoku_picture_format format)
{
    if (check_picture_format(context, format))
        return PASSDOKU_BAD_ARGUMENT;
    struct diagram *diagram =
        diagram_new(puzzle, NULL, symbols_numbers(), (struct diagram_notes){0});
    if (!diagram)
        return FAIL_NO_MEMORY(context);
    struct canvas canvas = {.format = format};
    draw_layers(&canvas, diagram);
    diagram_free(diagram);
    return canvas_close(context, out, &canvas);
}
