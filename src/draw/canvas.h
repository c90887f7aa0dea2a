/* A white cairo surface that ends up with a writer, and the strokes that all pictures use. */
#ifndef DRAW_CANVAS_H
#define DRAW_CANVAS_H

#include <cairo/cairo.h>

#include "draw/colour.h"
#include "draw/failure.h"
#include "draw/print_style.h"
#include "passdoku/draw.h"

/* A PNG has this many pixels to the unit, so that it stays sharp on a dense screen. */
enum { PIXELS_PER_UNIT = 2 };

#define USUAL_FAMILY "sans-serif"

/* A font that has these will do for most labels. */
#define LABEL_SAMPLE "a0"

enum align { ALIGN_LEFT, ALIGN_MIDDLE, ALIGN_RIGHT };

struct rectangle {
    double x, y, width, height;
};

/* Set the format and any style, and zero the rest. Text can be measured before it is opened. */
struct canvas {
    passdoku_picture_format format;
    struct print_style style;
    cairo_t *cr;         /* NULL until it is opened */
    struct buffer bytes; /* of the file, until they are written */
    void *font_map;      /* pango's, or NULL for that of the thread */
    struct failure failure;
};

static inline const char *canvas_family(const struct canvas *canvas)
{
    return canvas->style.font ? canvas->style.font : USUAL_FAMILY;
}

passdoku_status check_picture_format(passdoku_context *context, passdoku_picture_format format);

/* Its size is in pixels, for a screen. */
void canvas_open(struct canvas *canvas, int width, int height);

/* Or in points, for print. A PNG has 300 pixels to the inch. */
void canvas_open_paper(struct canvas *canvas, double width, double height);

/* Names a PDF, unless the title is empty. */
void canvas_title(struct canvas *canvas, const char *title);

/* Spoils it unless all is well. */
void canvas_check(struct canvas *canvas, cairo_status_t status);

/* Writes the bytes that are ready, unless it is spoiled. */
passdoku_status canvas_flush(passdoku_context *context, passdoku_writer out, struct canvas *canvas);

/* Ends the file, does the same, and frees it. */
passdoku_status canvas_close(passdoku_context *context, passdoku_writer out, struct canvas *canvas);

/* Drops what is not written yet. It may be done twice. */
void canvas_free(struct canvas *canvas);

/* ---- Strokes ---- */

void canvas_colour(struct canvas *canvas, uint32_t colour);
void canvas_line(struct canvas *canvas, double width, double x0, double y0, double x1, double y1);
void canvas_fill(struct canvas *canvas, struct rectangle area);

/* A thin outline in ink. */
void canvas_frame(struct canvas *canvas, struct rectangle area);

/* ---- Labels: text of our own, which cairo sets without pango ---- */

/* Fails now if there is no font for them. */
passdoku_status check_label_font(passdoku_context *context);

void canvas_font(struct canvas *canvas, double size, bool bold);

double canvas_label_width(struct canvas *canvas, const char *text);

/* Writes in the present colour, with the middle of the line at `y`. */
void canvas_label(struct canvas *canvas, double x, double y, enum align align, const char *text);

/* Paints what lies within `halo` of the edges of a centred label. */
void canvas_label_halo(struct canvas *canvas, double x, double y, double halo, const char *text);

/* Writes in ink. */
void canvas_ink_label(struct canvas *canvas, double x, double y, enum align align,
                      const char *text);

/* The same, but reading upwards, and centred on the point. */
void canvas_ink_label_upright(struct canvas *canvas, double x, double y, const char *text);

#endif
