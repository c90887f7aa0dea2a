#include "draw/canvas.h"

#include <cairo/cairo-pdf.h>
#include <cairo/cairo-svg.h>
#include <errno.h>
#include <math.h>
#include <string.h>

#include "draw/missing_glyphs.h"
#include "draw/svg_ids.h"

enum { MOST_PIXELS = 32767 }; /* that cairo takes on a side */

passdoku_status check_picture_format(passdoku_context *context, passdoku_picture_format format)
{
    if ((unsigned)format > PASSDOKU_PDF)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "there is no picture format %d", (int)format);
    return PASSDOKU_OK;
}

void canvas_check(struct canvas *canvas, cairo_status_t status)
{
    if (status)
        failure_set(&canvas->failure,
                    status == CAIRO_STATUS_NO_MEMORY ? PASSDOKU_NO_MEMORY : PASSDOKU_CANNOT_DRAW,
                    "cannot draw the picture: %s", cairo_status_to_string(status));
}

/* Only the buffer knows of a failure: cairo 1.16 may crash if it hears of one within a font. */
static cairo_status_t add_bytes(void *out, const unsigned char *bytes, unsigned size)
{
    buffer_add(out, bytes, size);
    return CAIRO_STATUS_SUCCESS;
}

static void open_surface(struct canvas *canvas, double width, double height, bool for_print)
{
    cairo_surface_t *surface;
    if (canvas->format == PASSDOKU_SVG) {
        surface = cairo_svg_surface_create_for_stream(add_bytes, &canvas->bytes, width, height);
        cairo_svg_surface_set_document_unit(surface,
                                            for_print ? CAIRO_SVG_UNIT_PT : CAIRO_SVG_UNIT_PX);
    } else if (canvas->format == PASSDOKU_PDF) {
        surface = cairo_pdf_surface_create_for_stream(add_bytes, &canvas->bytes, width, height);
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE,
                                       ""); /* so that it repeats */
    } else {
        const double scale = for_print ? 300.0 / 72 : PIXELS_PER_UNIT;
        if (scale * height > MOST_PIXELS)
            failure_set(&canvas->failure, PASSDOKU_CANNOT_DRAW,
                        "the picture and its text are too tall for a PNG; SVG has no such limit");
        surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)lround(scale * width),
                                             (int)lround(scale * height));
        cairo_surface_set_device_scale(surface, scale, scale);
    }
    canvas->cr = cairo_create(surface);
    cairo_surface_destroy(surface);

    /* The desktop's settings would add coloured fringes that suit only its own screen. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_set_font_options(canvas->cr, options);
    cairo_font_options_destroy(options);

    canvas_colour(canvas, PAPER);
    cairo_paint(canvas->cr);
}

void canvas_open(struct canvas *canvas, int width, int height)
{
    open_surface(canvas, width, height, false);
}

void canvas_open_paper(struct canvas *canvas, double width, double height)
{
    open_surface(canvas, width, height, true);
}

void canvas_title(struct canvas *canvas, const char *title)
{
    cairo_surface_t *surface = cairo_get_target(canvas->cr);
    if (*title && cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_PDF)
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title);
}

/* cairo writes none. This is a pHYs chunk of 11,811 pixels to the metre, with its checksum. */
static void note_resolution(struct buffer *png)
{
    static const char chunk[] = "\0\0\0\x09pHYs\0\0\x2e\x23\0\0\x2e\x23\x01\x78\xa5\x3f\x76";
    enum { HEADER_SIZE = 33, SIZE = sizeof chunk - 1 };
    const size_t rest = png->size - HEADER_SIZE;
    if (!buffer_extend(png, SIZE))
        return;
    memmove(png->bytes + HEADER_SIZE + SIZE, png->bytes + HEADER_SIZE, rest);
    memcpy(png->bytes + HEADER_SIZE, chunk, SIZE);
}

static void write_png(struct canvas *canvas, cairo_surface_t *surface)
{
    canvas_check(canvas, cairo_surface_write_to_png_stream(surface, add_bytes, &canvas->bytes));
    double scale;
    cairo_surface_get_device_scale(surface, &scale, NULL);
    if (scale > PIXELS_PER_UNIT && !canvas->failure.status)
        note_resolution(&canvas->bytes);
}

static void end_file(struct canvas *canvas)
{
    canvas_check(canvas, cairo_status(canvas->cr));
    if (canvas->failure.status)
        return;
    cairo_surface_t *surface = cairo_get_target(canvas->cr);
    if (canvas->format == PASSDOKU_PNG)
        write_png(canvas, surface);
    errno = 0;
    cairo_surface_finish(surface);
    check_allocations(&canvas->failure);
    canvas_check(canvas, cairo_surface_status(surface));
    if (canvas->format == PASSDOKU_SVG)
        svg_rename_ids(&canvas->bytes);
}

passdoku_status canvas_flush(passdoku_context *context, passdoku_writer out, struct canvas *canvas)
{
    struct buffer *bytes = &canvas->bytes;
    if (bytes->failed)
        failure_set_no_memory(&canvas->failure);
    if (!canvas->failure.status)
        failure_take(&canvas->failure, context,
                     write_fully(context, out, bytes->bytes, bytes->size));
    bytes->size = 0;
    return failure_report(context, &canvas->failure);
}

passdoku_status canvas_close(passdoku_context *context, passdoku_writer out, struct canvas *canvas)
{
    if (canvas->cr)
        end_file(canvas);
    const passdoku_status status = canvas_flush(context, out, canvas);
    canvas_free(canvas);
    return status;
}

void canvas_free(struct canvas *canvas)
{
    cairo_destroy(canvas->cr); /* which may still add bytes */
    canvas->cr = NULL;
    buffer_free(&canvas->bytes);
}

/* ---- Strokes ---- */

void canvas_colour(struct canvas *canvas, uint32_t colour)
{
    if (canvas->style.grey)
        colour = grey_of(colour);
    cairo_set_source_rgb(canvas->cr, (colour >> 16) / 255.0, (colour >> 8 & 255) / 255.0,
                         (colour & 255) / 255.0);
}

void canvas_line(struct canvas *canvas, double width, double x0, double y0, double x1, double y1)
{
    cairo_set_line_width(canvas->cr, width);
    cairo_move_to(canvas->cr, x0, y0);
    cairo_line_to(canvas->cr, x1, y1);
    cairo_stroke(canvas->cr);
}

void canvas_fill(struct canvas *canvas, struct rectangle area)
{
    cairo_rectangle(canvas->cr, area.x, area.y, area.width, area.height);
    cairo_fill(canvas->cr);
}

void canvas_frame(struct canvas *canvas, struct rectangle area)
{
    canvas_colour(canvas, INK);
    cairo_set_line_width(canvas->cr, 1);
    cairo_rectangle(canvas->cr, area.x - 0.5, area.y - 0.5, area.width + 1, area.height + 1);
    cairo_stroke(canvas->cr);
}

/* ---- Labels ---- */

passdoku_status check_label_font(passdoku_context *context)
{
    struct canvas canvas = {.format = PASSDOKU_PNG};
    canvas_open(&canvas, 1, 1);
    canvas_font(&canvas, 1, false);
    canvas_label_width(&canvas, LABEL_SAMPLE);
    canvas_free(&canvas);
    return failure_report(context, &canvas.failure);
}

void canvas_font(struct canvas *canvas, double size, bool bold)
{
    cairo_select_font_face(canvas->cr, canvas_family(canvas), CAIRO_FONT_SLANT_NORMAL,
                           bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_font_size(canvas->cr, size);
}

/* A family for another script may have no X, or even no digits. */
static void fall_back_for(struct canvas *canvas, const char *text)
{
    cairo_t *cr = canvas->cr;
    if (canvas->style.font && !font_covers_label(cairo_get_scaled_font(cr), text))
        cairo_select_font_face(cr, USUAL_FAMILY, CAIRO_FONT_SLANT_NORMAL,
                               cairo_toy_font_face_get_weight(cairo_get_font_face(cr)));
}

double canvas_label_width(struct canvas *canvas, const char *text)
{
    fall_back_for(canvas, text);
    canvas_check(canvas, cairo_status(canvas->cr));
    check_label(&canvas->failure, cairo_get_scaled_font(canvas->cr), text);
    cairo_text_extents_t extents;
    cairo_text_extents(canvas->cr, text, &extents);
    return extents.x_advance;
}

static void move_to_label(struct canvas *canvas, double x, double y, enum align align,
                          const char *text)
{
    const double width = canvas_label_width(canvas, text);
    cairo_text_extents_t digit;
    cairo_text_extents(canvas->cr, "0", &digit);
    cairo_move_to(canvas->cr, x - width * (int)align / 2, y + digit.height / 2);
}

void canvas_label(struct canvas *canvas, double x, double y, enum align align, const char *text)
{
    move_to_label(canvas, x, y, align, text);
    cairo_show_text(canvas->cr, text);
    cairo_new_path(canvas->cr);
}

void canvas_label_halo(struct canvas *canvas, double x, double y, double halo, const char *text)
{
    move_to_label(canvas, x, y, ALIGN_MIDDLE, text);
    cairo_text_path(canvas->cr, text);
    cairo_set_line_width(canvas->cr, 2 * halo);
    cairo_stroke(canvas->cr);
}

void canvas_ink_label(struct canvas *canvas, double x, double y, enum align align, const char *text)
{
    canvas_colour(canvas, INK);
    canvas_label(canvas, x, y, align, text);
}

void canvas_ink_label_upright(struct canvas *canvas, double x, double y, const char *text)
{
    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, x, y);
    cairo_rotate(canvas->cr, -M_PI / 2);
    canvas_ink_label(canvas, 0, 0, ALIGN_MIDDLE, text);
    cairo_restore(canvas->cr);
}
