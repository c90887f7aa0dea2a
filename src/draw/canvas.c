#include "draw/canvas.h"

#include <cairo/cairo-pdf.h>
#include <cairo/cairo-svg.h>
#include <errno.h>
#include <math.h>
#include <string.h>

#include "draw/failure.h"
#include "draw/missing_glyphs.h"

void check_cairo(cairo_status_t status)
{
    if (status)
        draw_fail("cannot draw the picture: %s", cairo_status_to_string(status));
}

static cairo_status_t add_bytes(void *user, const unsigned char *bytes, unsigned size)
{
    struct buffer *out = user;
    buffer_add(out, bytes, size);
    return out->failed ? CAIRO_STATUS_NO_MEMORY : CAIRO_STATUS_SUCCESS;
}

static cairo_t *open_surface(struct buffer *out, enum picture_format format, double width,
                             double height, bool for_print)
{
    cairo_surface_t *surface;
    if (format == PICTURE_SVG) {
        surface = cairo_svg_surface_create_for_stream(add_bytes, out, width, height);
        cairo_svg_surface_set_document_unit(surface,
                                            for_print ? CAIRO_SVG_UNIT_PT : CAIRO_SVG_UNIT_PX);
    } else if (format == PICTURE_PDF) {
        surface = cairo_pdf_surface_create_for_stream(add_bytes, out, width, height);
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE,
                                       ""); /* so that it repeats */
    } else {
        const double scale = for_print ? 300.0 / 72 : PIXELS_PER_UNIT;
        surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)lround(scale * width),
                                             (int)lround(scale * height));
        cairo_surface_set_device_scale(surface, scale, scale);
    }
    cairo_t *pen = cairo_create(surface);
    cairo_surface_destroy(surface);

    /* The desktop's settings would add coloured fringes that suit only its own screen. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_set_font_options(pen, options);
    cairo_font_options_destroy(options);

    pen_colour(pen, PAPER);
    cairo_paint(pen);
    return pen;
}

cairo_t *canvas_open(struct buffer *out, enum picture_format format, int width, int height)
{
    return open_surface(out, format, width, height, false);
}

cairo_t *canvas_open_paper(struct buffer *out, enum picture_format format, double width,
                           double height)
{
    return open_surface(out, format, width, height, true);
}

void canvas_title(cairo_t *pen, const char *title)
{
    cairo_surface_t *surface = cairo_get_target(pen);
    if (*title && cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_PDF)
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title);
}

/* cairo writes none. This is a pHYs chunk of 11,811 pixels to the metre, with its checksum. */
static void note_resolution(struct buffer *out, size_t png_start)
{
    static const char chunk[] = "\0\0\0\x09pHYs\0\0\x2e\x23\0\0\x2e\x23\x01\x78\xa5\x3f\x76";
    enum { HEADER_SIZE = 33, SIZE = sizeof chunk - 1 };
    const size_t at = png_start + HEADER_SIZE, rest = out->size - at;
    if (!buffer_extend(out, SIZE))
        return;
    memmove(out->bytes + at + SIZE, out->bytes + at, rest);
    memcpy(out->bytes + at, chunk, SIZE);
}

static void write_png(cairo_surface_t *surface, struct buffer *out)
{
    const size_t start = out->size;
    check_cairo(cairo_surface_write_to_png_stream(surface, add_bytes, out));
    double scale;
    cairo_surface_get_device_scale(surface, &scale, NULL);
    if (scale > PIXELS_PER_UNIT)
        note_resolution(out, start);
}

static void finish(cairo_surface_t *surface)
{
    errno = 0;
    cairo_surface_finish(surface);
    check_allocations();
    check_cairo(cairo_surface_status(surface));
}

void canvas_close(cairo_t *pen, struct buffer *out)
{
    check_cairo(cairo_status(pen));
    cairo_surface_t *surface = cairo_get_target(pen);
    if (cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_IMAGE)
        write_png(surface, out);
    finish(surface);
    cairo_destroy(pen);
}

void pen_colour(cairo_t *pen, uint32_t colour)
{
    cairo_set_source_rgb(pen, (colour >> 16) / 255.0, (colour >> 8 & 255) / 255.0,
                         (colour & 255) / 255.0);
}

void pen_font(cairo_t *pen, double size, bool bold)
{
    cairo_select_font_face(pen, "sans-serif", CAIRO_FONT_SLANT_NORMAL,
                           bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_font_size(pen, size);
}

void pen_line(cairo_t *pen, double width, double x0, double y0, double x1, double y1)
{
    cairo_set_line_width(pen, width);
    cairo_move_to(pen, x0, y0);
    cairo_line_to(pen, x1, y1);
    cairo_stroke(pen);
}

void pen_fill(cairo_t *pen, struct rectangle area)
{
    cairo_rectangle(pen, area.x, area.y, area.width, area.height);
    cairo_fill(pen);
}

void pen_frame(cairo_t *pen, struct rectangle area)
{
    pen_colour(pen, INK);
    cairo_set_line_width(pen, 1);
    cairo_rectangle(pen, area.x - 0.5, area.y - 0.5, area.width + 1, area.height + 1);
    cairo_stroke(pen);
}

void check_label_font(void)
{
    cairo_t *pen = canvas_open(NULL, PICTURE_PNG, 1, 1);
    pen_font(pen, 1, false);
    pen_text_width(pen, LABEL_SAMPLE);
    cairo_destroy(pen);
}

double pen_text_width(cairo_t *pen, const char *text)
{
    check_cairo(cairo_status(pen));
    check_label(cairo_get_scaled_font(pen), text);
    cairo_text_extents_t extents;
    cairo_text_extents(pen, text, &extents);
    return extents.x_advance;
}

void pen_letters(cairo_t *pen, double x, double y, enum align align, const char *text)
{
    const double width = pen_text_width(pen, text);
    cairo_text_extents_t digit;
    cairo_text_extents(pen, "0", &digit);
    cairo_move_to(pen, x - width * (int)align / 2, y + digit.height / 2);
    cairo_show_text(pen, text);
    cairo_new_path(pen);
}

void pen_text(cairo_t *pen, double x, double y, enum align align, const char *text)
{
    pen_colour(pen, INK);
    pen_letters(pen, x, y, align, text);
}

void pen_text_upright(cairo_t *pen, double x, double y, const char *text)
{
    cairo_save(pen);
    cairo_translate(pen, x, y);
    cairo_rotate(pen, -M_PI / 2);
    pen_text(pen, 0, 0, ALIGN_MIDDLE, text);
    cairo_restore(pen);
}
