/* A white cairo surface that ends up in a buffer, and the strokes that all pictures use. */
#ifndef DRAW_CANVAS_H
#define DRAW_CANVAS_H

#include <cairo/cairo.h>

#include "draw/colour.h"
#include "draw/picture.h"

/* A PNG has this many pixels to the unit, so that it stays sharp on a dense screen. */
enum { PIXELS_PER_UNIT = 2 };

/* A font that has these will do for most labels. */
#define LABEL_SAMPLE "a0"

enum align { ALIGN_LEFT, ALIGN_MIDDLE, ALIGN_RIGHT };

struct rectangle {
    double x, y, width, height;
};

/* Fails, as in failure.h, unless all is well. */
void check_cairo(cairo_status_t status);

/* It never returns NULL: cairo remembers a failure, and canvas_close reports it. */
cairo_t *canvas_open(struct buffer *out, enum picture_format format, int width, int height);

/* The same in points, for print. A PNG has 300 pixels to the inch. */
cairo_t *canvas_open_paper(struct buffer *out, enum picture_format format, double width,
                           double height);

/* Names a PDF, unless the title is empty. */
void canvas_title(cairo_t *pen, const char *title);

void canvas_close(cairo_t *pen, struct buffer *out);

void pen_colour(cairo_t *pen, uint32_t colour);
void pen_font(cairo_t *pen, double size, bool bold);
void pen_line(cairo_t *pen, double width, double x0, double y0, double x1, double y1);
void pen_fill(cairo_t *pen, struct rectangle area);

/* A thin outline in ink. */
void pen_frame(cairo_t *pen, struct rectangle area);

/* Writes in the pen's colour, with the middle of the line at `y`. */
void pen_letters(cairo_t *pen, double x, double y, enum align align, const char *text);

/* The same in ink. */
void pen_text(cairo_t *pen, double x, double y, enum align align, const char *text);

/* The same, but reading upwards, and centred on the point. */
void pen_text_upright(cairo_t *pen, double x, double y, const char *text);

double pen_text_width(cairo_t *pen, const char *text);

#endif
