#include "draw/plot/plot.h"

/* Paints an image with a pixel for each of the PNG's, since SVG viewers blur what they enlarge. */
void paint_cells(struct canvas *canvas, struct rectangle area, struct cells cells)
{
    const int width = (int)area.width * PIXELS_PER_UNIT,
              height = (int)area.height * PIXELS_PER_UNIT;
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    cairo_surface_flush(image);
    unsigned char *data = cairo_image_surface_get_data(image);
    for (int y = 0; data && y < height; y++) {
        uint32_t *pixels = (uint32_t *)(data + y * cairo_image_surface_get_stride(image));
        for (int x = 0; x < width; x++)
            pixels[x] = cells.colour(cells.user, y * cells.rows / height * cells.columns +
                                                     x * cells.columns / width);
    }
    cairo_surface_mark_dirty(image);

    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, area.x, area.y);
    cairo_scale(canvas->cr, 1.0 / PIXELS_PER_UNIT, 1.0 / PIXELS_PER_UNIT);
    cairo_set_source_surface(canvas->cr, image, 0, 0);
    cairo_paint(canvas->cr);
    cairo_restore(canvas->cr);
    cairo_surface_destroy(image);
    canvas_frame(canvas, area);
}
