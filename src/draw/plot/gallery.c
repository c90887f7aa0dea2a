#include <math.h>

#include "draw/plot/plot.h"

enum { SIDE = 128, GAP = 14, HEADING_HEIGHT = 20, LINE_HEIGHT = 19, GREYS = 256 };

/* The left edges of the columns. */
enum { PICTURE_AT = 250, HISTOGRAM_AT = PICTURE_AT + SIDE + GAP };
enum { RECOVERED_AT = HISTOGRAM_AT + SIDE + GAP, CAPTION_AT = RECOVERED_AT + SIDE + GAP };

int gallery_height(const struct gallery *gallery)
{
    return HEADING_HEIGHT + (int)gallery->count * (SIDE + GAP);
}

static uint32_t grey_colour(const void *pixels, int index)
{
    return ((const uint8_t *)pixels)[index] * 0x010101U;
}

/* In the middle of its square, and in its own proportions. */
static void draw_pixels(struct canvas *canvas, const struct gallery *gallery, double left,
                        const uint8_t *pixels)
{
    const double scale = SIDE / fmax(gallery->width, gallery->height);
    const double width = ceil(scale * gallery->width), height = ceil(scale * gallery->height);
    const struct rectangle area = {left + floor((SIDE - width) / 2), floor((SIDE - height) / 2),
                                   width, height};
    paint_cells(canvas, area, (struct cells){gallery->width, gallery->height, grey_colour, pixels});
}

/* A level histogram reaches half way up. */
static void draw_histogram(struct canvas *canvas, const struct gallery *gallery,
                           const double *counts)
{
    double top = 2.0 * gallery->width * gallery->height / GREYS;
    for (int grey = 0; grey < GREYS; grey++)
        top = fmax(top, counts[grey]);
    const double width = (double)SIDE / GREYS;
    for (int grey = 0; grey < GREYS; grey++)
        cairo_rectangle(canvas->cr, HISTOGRAM_AT + grey * width, SIDE, width,
                        -SIDE * counts[grey] / top);
    canvas_colour(canvas, tone_colour(TONE_THEORY));
    cairo_fill(canvas->cr);
    canvas_frame(canvas, (struct rectangle){HISTOGRAM_AT, 0, SIDE, SIDE});
}

static void draw_exhibit(struct canvas *canvas, const struct gallery *gallery,
                         const struct exhibit *exhibit)
{
    const double room = PICTURE_AT - FIGURE_MARGIN - GAP;
    canvas_font(canvas, 13, true);
    canvas_font(canvas, 13 * fmin(room / canvas_label_width(canvas, exhibit->name), 1), true);
    canvas_ink_label(canvas, FIGURE_MARGIN, LINE_HEIGHT / 2.0, ALIGN_LEFT, exhibit->name);
    canvas_font(canvas, 12, false);
    for (int i = 0; i < MAX_SCORES && exhibit->scores[i]; i++)
        canvas_ink_label(canvas, FIGURE_MARGIN, (i + 1.7) * LINE_HEIGHT, ALIGN_LEFT,
                         exhibit->scores[i]);
    draw_pixels(canvas, gallery, PICTURE_AT, exhibit->pixels);
    draw_histogram(canvas, gallery, exhibit->histogram);
    if (exhibit->recovered) {
        draw_pixels(canvas, gallery, RECOVERED_AT, exhibit->recovered);
        canvas_ink_label(canvas, CAPTION_AT, SIDE / 2.0, ALIGN_LEFT, exhibit->caption);
    } else if (exhibit->caption) {
        canvas_ink_label(canvas, RECOVERED_AT + SIDE / 2.0, SIDE / 2.0, ALIGN_MIDDLE,
                         exhibit->caption);
    }
}

void draw_gallery(struct canvas *canvas, const struct gallery *gallery)
{
    canvas_ink_label(canvas, PICTURE_AT + SIDE / 2.0, 6, ALIGN_MIDDLE, "picture");
    canvas_ink_label(canvas, HISTOGRAM_AT + SIDE / 2.0, 6, ALIGN_MIDDLE, "histogram");
    canvas_ink_label(canvas, RECOVERED_AT + SIDE / 2.0, 6, ALIGN_MIDDLE, "recovered");
    cairo_translate(canvas->cr, 0, HEADING_HEIGHT);
    for (size_t i = 0; i < gallery->count; i++) {
        draw_exhibit(canvas, gallery, &gallery->exhibits[i]);
        cairo_translate(canvas->cr, 0, SIDE + GAP);
    }
}
